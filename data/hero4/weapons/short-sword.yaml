name: Short Sword
page: 202
group: Swords and knives
order: 260
use: melee
dice: 1d6
kind: killing
ocv: 1
str_min: 10
hands: 1
inferred: [kind]
