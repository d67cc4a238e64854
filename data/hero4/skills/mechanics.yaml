name: Mechanics
page: 34
group: General
roll: 11
base: 3
per_level: 2
familiar: true
example: Mechanics
