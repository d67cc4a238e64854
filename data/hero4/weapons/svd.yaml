name: 7.62 RL (SVD Sniper Rifle)
page: 200
aliases: [sniper rifle]
group: Rifles
order: 790
use: gun
dice: 2d6+1
kind: killing
ocv: 1
range_mod: 2
stun_mod: 1
str_min: 17
hands: 2
shots: 10
firearm: true
