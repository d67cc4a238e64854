name: Small Pick
page: 202
group: Axes and maces
order: 170
use: melee
dice: 1d6-1
kind: killing
armor_piercing: true
str_min: 8
hands: 1
str_per_class: 7 1/2
