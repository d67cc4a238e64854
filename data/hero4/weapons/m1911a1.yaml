name: .45 Automatic (M1911A1)
page: 200
aliases: [.45 Automatic, M1911]
group: Automatic pistols
order: 700
use: gun
dice: 1d6+1
kind: killing
ocv: 1
stun_mod: 1
str_min: 12
hands: 1
shots: 7
firearm: true
