name: Falling
page: 175
acceleration: 5
top_velocity: 30
short_fall: 10
dice_per_inch: 1
str_per_catching_die: 5
