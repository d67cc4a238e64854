name: .380 A (Walther PPK S)
page: 200
aliases: [PPK]
group: Automatic pistols
order: 670
use: gun
dice: 1d6
kind: killing
ocv: 1
range_mod: -1
str_min: 6
hands: 1
shots: 7
firearm: true
