name: Small Hammer
page: 202
group: Axes and maces
order: 90
use: melee
dice: 1d6-1
kind: killing
stun_mod: 1
str_min: 8
hands: 1
str_per_class: 7 1/2
