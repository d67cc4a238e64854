name: Breakfall
page: 21
group: DEX-based
roll: dex
base: 3
per_level: 2
familiar: true
example: Breakfall
