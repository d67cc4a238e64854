name: Great Mace
page: 202
group: Axes and maces
order: 100
use: melee
dice: 2d6
kind: killing
str_min: 15
hands: 2
