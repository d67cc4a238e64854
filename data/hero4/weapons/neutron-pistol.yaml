name: Neutron Pistol
page: 201
group: Science fiction pistols
order: 1020
use: gun
dice: 4d6
kind: nnd
ocv: 1
str_min: 7
hands: 1
shots: 32
