name: Hammer
page: 202
group: Axes and maces
order: 80
use: melee
dice: 1d6
kind: killing
stun_mod: 1
str_min: 11
hands: 1
str_per_class: 7 1/2
