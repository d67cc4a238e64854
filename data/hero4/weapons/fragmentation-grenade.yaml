name: Fragmentation Grenade
page: 201
group: Grenades
order: 1120
use: explosive
dice: 2d6
kind: killing
explosion: 1
hands: 1
shots: 1
thrown: true
notes: [Must be thrown.]
inferred: [shots]
