name: Defense Maneuver
page: 48
aliases: [Defence Maneuver]
base: 5
example: Defense Maneuver
