name: .45 A (Ingram MAC 10)
page: 200
aliases: [Ingram]
group: Submachine guns
order: 760
use: gun
dice: 1d6+1
kind: killing
ocv: 1
stun_mod: 1
str_min: 12
hands: 2
shots: 30
autofire: 5
firearm: true
inferred: [hands]
