name: Small Mace
page: 202
group: Axes and maces
order: 130
use: melee
dice: 1d6
kind: killing
str_min: 8
hands: 1
