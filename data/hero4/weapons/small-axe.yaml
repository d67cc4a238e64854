name: Small Axe
page: 202
group: Axes and maces
order: 50
use: melee
dice: 1d6
kind: killing
str_min: 8
hands: 1
