name: Lance
page: 202
group: Unusual melee
order: 400
use: melee
dice: 1½d6
kind: killing
str_min: 13
hands: 1
notes: [A long weapon.]
inferred: [notes]
