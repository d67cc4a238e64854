name: Tracking
page: 39
group: INT-based
roll: int
base: 3
per_level: 2
familiar: true
example: Tracking
