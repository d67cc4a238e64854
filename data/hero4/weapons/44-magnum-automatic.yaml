name: .44 Magnum (Wildey)
page: 200
aliases: [Wildey]
group: Automatic pistols
order: 710
use: gun
dice: 2d6
kind: killing
stun_mod: 1
str_min: 15
hands: 1
shots: 8
firearm: true
