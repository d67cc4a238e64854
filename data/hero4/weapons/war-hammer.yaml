name: War Hammer
page: 202
group: Axes and maces
order: 70
use: melee
dice: 1d6+1
kind: killing
ocv: -1
stun_mod: 1
str_min: 13
hands: 1 1/2
str_per_class: 7 1/2
