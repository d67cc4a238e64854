name: Laser Pistol
page: 201
group: Science fiction pistols
order: 1010
use: gun
dice: 2d6
kind: killing
energy: true
armor_piercing: true
ocv: 1
str_min: 9
hands: 1
shots: 32
