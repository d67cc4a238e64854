name: Stiletto
page: 202
group: Swords and knives
order: 290
use: melee
dice: ½d6
kind: killing
armor_piercing: true
ocv: 1
str_min: 8
hands: 1
thrown: true
inferred: [thrown]
