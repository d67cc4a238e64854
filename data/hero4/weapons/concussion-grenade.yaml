name: Concussion Grenade
page: 201
group: Grenades
order: 1110
use: explosive
dice: 6d6
kind: normal
explosion: 1
hands: 1
shots: 1
thrown: true
notes: [Must be thrown.]
inferred: [shots]
