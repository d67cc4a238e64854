name: War Flail
page: 202
group: Flails
order: 380
use: melee
dice: 1d6
kind: killing
stun_mod: 1
str_min: 13
hands: 1
str_per_class: 6 1/4
ignores_shields: true
notes: [Ignores a shield's DCV.]
