name: Great Pick
page: 202
group: Axes and maces
order: 140
use: melee
dice: 1½d6
kind: killing
armor_piercing: true
str_min: 19
hands: 2
str_per_class: 7 1/2
