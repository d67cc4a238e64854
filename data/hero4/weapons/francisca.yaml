name: Francisca
page: 202
group: Axes and maces
order: 30
use: melee
dice: 1½d6
kind: killing
str_min: 13
hands: 1
thrown: true
inferred: [thrown]
