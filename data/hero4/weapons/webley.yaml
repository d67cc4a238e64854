name: .445 (Webley)
page: 200
group: Revolvers
order: 630
use: gun
dice: 1d6
kind: killing
ocv: 1
range_mod: -1
str_min: 7
hands: 1
shots: 6
firearm: true
cannot_jam: true
