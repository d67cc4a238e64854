name: Systems Operation
page: 39
aliases: [Systems Ops]
group: INT-based
roll: int
base: 3
per_level: 2
familiar: true
example: Systems Operation
