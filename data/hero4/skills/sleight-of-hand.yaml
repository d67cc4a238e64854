name: Sleight of Hand
page: 38
aliases: [Slight of Hand]
group: DEX-based
roll: dex
base: 3
per_level: 2
familiar: true
example: Sleight of Hand
