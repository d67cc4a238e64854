name: .410 full choke shotgun
page: 200
group: Shotguns
order: 880
use: gun
dice: 2d6
kind: killing
ocv: 1
range_mod: 2
stun_mod: 1
str_min: 9
hands: 2
shots: 5
firearm: true
shotgun: true
inferred: [hands]
