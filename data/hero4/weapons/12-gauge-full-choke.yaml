name: 12 gauge full choke shotgun
page: 200
group: Shotguns
order: 910
use: gun
dice: 2½d6
kind: killing
range_mod: 2
stun_mod: 1
str_min: 12
hands: 2
shots: 5
firearm: true
shotgun: true
inferred: [hands]
