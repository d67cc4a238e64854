name: Gyrojet Auto Rifle
page: 201
group: Science fiction rifles
order: 1070
use: gun
dice: 2d6
kind: killing
ocv: 2
range_mod: 1
stun_mod: 1
str_min: 13
hands: 2
shots: 32
autofire: 5
inferred: [autofire, str_min]
