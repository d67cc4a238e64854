name: Wire Guided Missile (TOW)
page: 201
aliases: [Wire Guided Missile]
group: Heavy weapons
order: 970
use: gun
dice: 6d6
kind: killing
armor_piercing: true
stun_mod: 1
hands: 2
shots: 1
ignores_range: true
notes: [Must be on a tripod or a vehicle., No range penalty while the firer tracks the target. The firer is at ½ DCV.]
inferred: [hands]
