name: Battle Axe
page: 202
group: Axes and maces
order: 20
use: melee
dice: 2d6
kind: killing
ocv: -1
str_min: 13
hands: 1 1/2
