name: Inch (")
page: 139
rule: game-scale
definition: 'The unit of distance: one hex on the map, or 2 meters.'
