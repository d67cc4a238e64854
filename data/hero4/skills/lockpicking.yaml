name: Lockpicking
page: 29
aliases: [Lockpick, Lock Picking]
group: DEX-based
roll: dex
base: 3
per_level: 2
familiar: true
example: Lockpicking
