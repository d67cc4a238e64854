name: .30-06 (Springfield M1903)
page: 200
aliases: [M1903]
group: Rifles
order: 800
use: gun
dice: 2d6+1
kind: killing
ocv: 1
range_mod: 2
stun_mod: 1
str_min: 17
hands: 2
shots: 5
firearm: true
