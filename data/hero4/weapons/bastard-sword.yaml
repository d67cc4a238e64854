name: Bastard Sword
page: 202
group: Swords and knives
order: 240
use: melee
dice: 1½d6
kind: killing
str_min: 13
hands: 1 1/2
inferred: [kind]
