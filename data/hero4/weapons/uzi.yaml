name: 9mm (Uzi)
page: 200
group: Submachine guns
order: 740
use: gun
dice: 1d6+1
kind: killing
ocv: 2
str_min: 12
hands: 2
shots: 40
autofire: 5
firearm: true
inferred: [hands]
