name: Combat Sense
page: 47
base: 3
roll: int
per_level: 2
example: Combat Sense +1
