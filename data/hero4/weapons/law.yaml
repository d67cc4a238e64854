name: Light Anti-tank Weapon (LAW)
page: 201
aliases: [Light Anti-tank Weapon]
group: Heavy weapons
order: 960
use: gun
dice: 4d6
kind: killing
armor_piercing: true
range_mod: 1
stun_mod: 1
hands: 2
shots: 1
notes: [Cannot be reloaded.]
inferred: [hands]
