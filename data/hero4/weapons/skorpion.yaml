name: .32 A (Skorpion Model 61)
page: 200
group: Submachine guns
order: 730
use: gun
dice: 1d6
kind: killing
ocv: 1
range_mod: -1
str_min: 5
hands: 2
shots: 20
autofire: 5
firearm: true
inferred: [hands]
