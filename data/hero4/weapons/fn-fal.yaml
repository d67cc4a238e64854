name: 7.62 N (FN-FAL)
page: 200
group: Assault rifles
order: 870
use: gun
dice: 2d6+1
kind: killing
ocv: 1
range_mod: 2
stun_mod: 1
str_min: 21
hands: 2
shots: 20
autofire: 5
firearm: true
