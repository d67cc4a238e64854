name: .45 (Colt Peacemaker)
page: 200
aliases: [Peacemaker]
group: Revolvers
order: 640
use: gun
dice: 1d6+1
kind: killing
ocv: 1
stun_mod: 1
str_min: 12
hands: 1
shots: 6
firearm: true
cannot_jam: true
