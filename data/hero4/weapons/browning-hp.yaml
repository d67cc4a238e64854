name: 9mm (Browning HP)
page: 200
group: Automatic pistols
order: 690
use: gun
dice: 1d6+1
kind: killing
str_min: 7
hands: 1
shots: 14
firearm: true
