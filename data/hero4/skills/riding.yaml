name: Riding
page: 36
group: DEX-based
roll: dex
base: 3
per_level: 2
familiar: true
subject: The mount
example: Riding
