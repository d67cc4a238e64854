name: Neutron Auto Rifle
page: 201
group: Science fiction rifles
order: 1060
use: gun
dice: 4½d6
kind: nnd
ocv: 1
range_mod: 2
str_min: 10
hands: 2
shots: 64
autofire: 5
inferred: [autofire, str_min]
