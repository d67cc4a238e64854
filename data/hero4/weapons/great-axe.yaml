name: Great Axe
page: 202
group: Axes and maces
order: 10
use: melee
dice: 2d6+1
kind: killing
str_min: 18
hands: 2
