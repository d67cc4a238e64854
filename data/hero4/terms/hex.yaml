name: Hex
page: 139
rule: game-scale
definition: One six-sided space on the map, 1 inch (2 meters) across.
