name: Hand Axe
page: 202
group: Axes and maces
order: 40
use: melee
dice: 1d6+1
kind: killing
str_min: 10
hands: 1
thrown: true
inferred: [thrown]
