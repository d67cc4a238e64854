name: Climbing
page: 22
group: DEX-based
roll: dex
base: 3
per_level: 2
familiar: true
example: Climbing
