name: Combat Piloting
page: 23
aliases: [Combat Pilot]
group: DEX-based
roll: dex
base: 3
per_level: 2
familiar: true
subject: The class of vehicle
example: Combat Piloting
