name: Maul
page: 202
group: Axes and maces
order: 60
use: melee
dice: 1½d6
kind: killing
stun_mod: 1
str_min: 19
hands: 2
str_per_class: 7 1/2
