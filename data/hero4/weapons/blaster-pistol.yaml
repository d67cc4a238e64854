name: Blaster Pistol
page: 201
group: Science fiction pistols
order: 1000
use: gun
dice: 9d6
kind: normal
energy: true
ocv: 1
str_min: 8
hands: 1
shots: 32
