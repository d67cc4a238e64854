name: Recoilless Rifle (57mm)
page: 201
group: Heavy weapons
order: 980
use: gun
dice: 4d6
kind: killing
armor_piercing: true
ocv: -1
range_mod: 3
stun_mod: 1
hands: 2
shots: 1
notes: [Must be on a tripod or a vehicle.]
inferred: [hands]
