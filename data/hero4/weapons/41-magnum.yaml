name: .41 Magnum (S&W Mod 57)
page: 200
aliases: [.41 Magnum]
group: Revolvers
order: 610
use: gun
dice: 1½d6
kind: killing
ocv: -1
stun_mod: 1
str_min: 12
hands: 1
shots: 6
firearm: true
cannot_jam: true
inferred: [str_min]
