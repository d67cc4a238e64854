name: Military Pick
page: 202
group: Axes and maces
order: 150
use: melee
dice: 1d6+1
kind: killing
armor_piercing: true
str_min: 13
hands: 1 1/2
str_per_class: 7 1/2
