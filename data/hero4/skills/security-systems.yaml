name: Security Systems
page: 37
group: INT-based
roll: int
base: 3
per_level: 2
familiar: true
example: Security Systems
