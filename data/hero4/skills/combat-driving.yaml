name: Combat Driving
page: 23
aliases: [Combat Driver]
group: DEX-based
roll: dex
base: 3
per_level: 2
familiar: true
subject: The class of vehicle
example: Combat Driving
