name: .30 C (M-2 Carbine)
page: 200
group: Assault rifles
order: 830
use: gun
dice: 1½d6
kind: killing
ocv: 2
range_mod: 1
str_min: 14
hands: 2
shots: 30
autofire: 5
firearm: true
