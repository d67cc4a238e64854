name: Forgery
page: 26
group: General
roll: 11
base: 3
per_level: 2
familiar: true
example: Forgery
