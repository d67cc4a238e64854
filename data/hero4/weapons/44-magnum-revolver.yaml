name: .44 Magnum (Super Comanche)
page: 200
aliases: [Super Comanche]
group: Revolvers
order: 620
use: gun
dice: 2d6
kind: killing
ocv: -1
stun_mod: 1
str_min: 13
hands: 1
shots: 6
firearm: true
cannot_jam: true
