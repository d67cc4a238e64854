name: Survival
page: 38
group: General
roll: 11
base: 3
per_level: 2
familiar: true
example: Survival
