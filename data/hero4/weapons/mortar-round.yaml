name: Mortar Round
page: 203
group: Explosives
order: 1180
use: explosive
dice: 4d6
kind: killing
explosion: 1
