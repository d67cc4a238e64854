name: Blaster Auto Rifle
page: 201
group: Science fiction rifles
order: 1040
use: gun
dice: 9d6
kind: normal
energy: true
ocv: 1
range_mod: 2
str_min: 16
hands: 2
shots: 64
autofire: 5
inferred: [autofire, str_min, shots]
