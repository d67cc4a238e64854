name: Bribery
page: 21
group: PRE-based
roll: pre
base: 3
per_level: 2
familiar: true
example: Bribery
