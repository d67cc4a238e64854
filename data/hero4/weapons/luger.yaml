name: .30 (Luger P-08)
page: 200
aliases: [Luger P-08]
group: Automatic pistols
order: 660
use: gun
dice: 1d6+1
kind: killing
ocv: 1
str_min: 8
hands: 1
shots: 8
firearm: true
