name: Laser Auto Rifle
page: 201
group: Science fiction rifles
order: 1050
use: gun
dice: 2d6
kind: killing
energy: true
armor_piercing: true
ocv: 1
range_mod: 2
str_min: 15
hands: 2
shots: 64
autofire: 5
inferred: [autofire, str_min]
