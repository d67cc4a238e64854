name: 9mm R (Makarov PM)
page: 200
group: Automatic pistols
order: 680
use: gun
dice: 1d6
kind: killing
range_mod: -1
str_min: 4
hands: 1
shots: 8
firearm: true
