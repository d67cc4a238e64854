name: Heavy Bomb
page: 203
group: Explosives
order: 1200
use: explosive
dice: 6d6
kind: killing
explosion: 3
