name: Electric Whip
page: 202
group: Science fiction melee
order: 430
use: melee
dice: 1d6
kind: killing
energy: true
str_min: 9
hands: 1
reach: 3
notes: [Can Grab.]
inferred: [energy]
