name: 12 gauge open choke shotgun
page: 200
group: Shotguns
order: 920
use: gun
dice: 2½d6
kind: killing
ocv: 1
stun_mod: 1
str_min: 12
hands: 2
shots: 5
firearm: true
shotgun: true
inferred: [hands]
