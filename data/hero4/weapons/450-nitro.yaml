name: .450 M Nitro (H&H African)
page: 200
aliases: [H&H African]
group: Rifles
order: 820
use: gun
dice: 2½d6
kind: killing
range_mod: 2
stun_mod: 1
str_min: 18
hands: 2
shots: 2
firearm: true
