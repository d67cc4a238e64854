name: Paramedic
page: 35
group: INT-based
roll: int
base: 3
per_level: 2
familiar: true
example: Paramedic
