name: Great Sword
page: 202
group: Swords and knives
order: 230
use: melee
dice: 2d6
kind: killing
ocv: 1
str_min: 18
hands: 2
