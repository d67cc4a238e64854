name: Flail
page: 202
group: Flails
order: 370
use: melee
dice: 1d6
kind: killing
str_min: 9
hands: 1
str_per_class: 6 1/4
ignores_shields: true
notes: [Ignores a shield's DCV.]
