name: .45 A (Thompson SMG)
page: 200
aliases: [Thompson SMG, Tommy gun]
group: Submachine guns
order: 780
use: gun
dice: 1d6+1
kind: killing
ocv: 2
stun_mod: 1
str_min: 12
hands: 2
shots: 50
autofire: 5
firearm: true
inferred: [hands]
