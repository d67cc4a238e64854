name: Falling
page: 175
acceleration: 5
top_velocity: 30
short_fall: 10
str_per_catching_die: 5
inches_per_killing_die: 3
awning: {defense: 3, body: 1}
