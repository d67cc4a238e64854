name: .410 sawed off shotgun
page: 200
group: Shotguns
order: 900
use: gun
dice: 2d6
kind: killing
ocv: 3
range_mod: -2
stun_mod: 1
str_min: 8
hands: 2
shots: 5
firearm: true
shotgun: true
inferred: [hands]
