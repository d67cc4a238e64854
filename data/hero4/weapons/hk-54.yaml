name: 9mm (Heckler & Koch HK 54)
page: 200
group: Submachine guns
order: 750
use: gun
dice: 1d6+1
kind: killing
ocv: 2
str_min: 12
hands: 2
shots: 30
autofire: 5
firearm: true
inferred: [hands]
