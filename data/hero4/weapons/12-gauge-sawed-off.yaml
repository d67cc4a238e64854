name: 12 gauge sawed off shotgun
page: 200
group: Shotguns
order: 930
use: gun
dice: 2½d6
kind: killing
ocv: 2
range_mod: -2
stun_mod: 1
str_min: 11
hands: 2
shots: 5
firearm: true
shotgun: true
inferred: [hands]
