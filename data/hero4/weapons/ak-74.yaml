name: 5.54 R (AK-74)
page: 200
group: Assault rifles
order: 850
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
