name: 7.62 (M-60 LMG)
page: 201
aliases: [M-60 LMG]
group: Heavy weapons
order: 940
use: gun
dice: 2d6+1
kind: killing
ocv: 1
range_mod: 2
stun_mod: 1
str_min: 17
hands: 2
shots: 100
autofire: 5
bipod: true
firearm: true
notes: [Fired from a bipod. On a tripod it has no STR Min.]
inferred: [hands, autofire]
