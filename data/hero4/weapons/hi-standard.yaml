name: .22 LR (Hi Standard)
page: 200
aliases: [.22 LR]
group: Automatic pistols
order: 650
use: gun
dice: 1d6-1
kind: killing
ocv: 2
range_mod: -1
str_min: 6
hands: 1
shots: 10
firearm: true
