name: .223 (M16A1)
page: 200
aliases: [M16]
group: Assault rifles
order: 840
use: gun
dice: 2d6-1
kind: killing
ocv: 2
range_mod: 1
str_min: 14
hands: 2
shots: 30
autofire: 5
firearm: true
