name: Knife
page: 202
group: Swords and knives
order: 280
use: melee
dice: ½d6
kind: killing
ocv: 1
str_min: 6
hands: 1
thrown: true
inferred: [kind, thrown]
