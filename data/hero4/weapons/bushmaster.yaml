name: .223 (Bushmaster)
page: 200
group: Submachine guns
order: 720
use: gun
dice: 2d6-1
kind: killing
ocv: 1
range_mod: 1
str_min: 12
hands: 2
shots: 30
autofire: 5
firearm: true
inferred: [hands]
