name: High Society
page: 26
aliases: [Courtier]
group: PRE-based
roll: pre
base: 3
per_level: 2
familiar: true
example: High Society
