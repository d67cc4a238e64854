name: .45 A (M3A1 Grease Gun)
page: 200
aliases: [M3A1]
group: Submachine guns
order: 770
use: gun
dice: 1d6+1
kind: killing
stun_mod: 1
str_min: 12
hands: 2
shots: 30
autofire: 5
firearm: true
inferred: [hands]
