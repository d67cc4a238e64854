name: Lip Reading
page: 29
aliases: [Lipreading]
group: General
roll: 11
base: 3
per_level: 2
familiar: true
example: Lip Reading
