name: Battle Flail
page: 202
group: Flails
order: 340
use: melee
dice: 2d6
kind: killing
str_min: 19
hands: 2
str_per_class: 6 1/4
ignores_shields: true
notes: [Ignores a shield's DCV.]
