name: Computer Programming
page: 23
aliases: [Computer Programing]
group: INT-based
roll: int
base: 3
per_level: 2
familiar: true
example: Computer Programming
