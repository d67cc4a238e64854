name: Military Flail
page: 202
group: Flails
order: 350
use: melee
dice: 1½d6
kind: killing
ocv: -1
str_min: 13
hands: 1 1/2
str_per_class: 6 1/4
ignores_shields: true
notes: [Ignores a shield's DCV.]
