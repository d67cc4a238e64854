name: Stealth
page: 38
group: DEX-based
roll: dex
base: 3
per_level: 2
familiar: true
example: Stealth
