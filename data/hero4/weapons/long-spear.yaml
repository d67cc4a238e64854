name: Long Spear
page: 202
group: Pole arms
order: 310
use: melee
dice: 2d6
kind: killing
ocv: -1
str_min: 13
hands: 2
notes: [A long weapon.]
