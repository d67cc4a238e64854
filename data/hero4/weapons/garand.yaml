name: .30-06 (M-1 Garand)
page: 200
aliases: [M-1 Garand]
group: Rifles
order: 810
use: gun
dice: 2d6+1
kind: killing
ocv: 1
range_mod: 2
stun_mod: 1
str_min: 17
hands: 2
shots: 8
firearm: true
