name: Gyrojet Pistol
page: 201
group: Science fiction pistols
order: 1030
use: gun
dice: 2d6
kind: killing
ocv: 2
range_mod: -1
stun_mod: 1
str_min: 7
hands: 1
shots: 16
