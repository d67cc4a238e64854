name: 7.62 R (AK47/AKM)
page: 200
aliases: [AKM]
group: Assault rifles
order: 860
use: gun
dice: 2d6
kind: killing
ocv: 2
range_mod: 1
str_min: 17
hands: 2
shots: 30
autofire: 5
firearm: true
