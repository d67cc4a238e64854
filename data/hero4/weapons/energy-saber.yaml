name: Energy Saber
page: 202
group: Science fiction melee
order: 460
use: melee
dice: 1½d6
kind: killing
energy: true
ocv: 1
stun_mod: 1
str_min: 11
hands: 1
str_per_class: 7 1/2
inferred: [str_per_class]
