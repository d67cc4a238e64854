name: Pick
page: 202
group: Axes and maces
order: 160
use: melee
dice: 1d6
kind: killing
armor_piercing: true
str_min: 11
hands: 1
str_per_class: 7 1/2
