name: Animal Handler
page: 21
aliases: [Animal Handling]
group: General
roll: 11
base: 3
per_level: 2
familiar: true
example: Animal Handler
