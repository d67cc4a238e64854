name: Medium Spear
page: 202
group: Pole arms
order: 320
use: melee
dice: 1½d6
kind: killing
ocv: -1
str_min: 10
hands: 1 1/2
notes: [A long weapon.]
inferred: [kind]
