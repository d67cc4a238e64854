name: Broad Sword
page: 202
group: Swords and knives
order: 250
use: melee
dice: 1d6+1
kind: killing
ocv: 1
str_min: 13
hands: 1
