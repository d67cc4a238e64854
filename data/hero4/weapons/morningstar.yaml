name: Morningstar
page: 202
group: Axes and maces
order: 110
use: melee
dice: 1½d6
kind: killing
str_min: 10
hands: 1 1/2
