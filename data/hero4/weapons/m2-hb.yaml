name: .50 Cal (M2 HB HMG)
page: 201
aliases: [.50 Cal]
group: Heavy weapons
order: 950
use: gun
dice: 3d6
kind: killing
ocv: 1
range_mod: 4
stun_mod: 1
hands: 2
shots: 200
autofire: 5
firearm: true
notes: [Must be on a tripod or a vehicle.]
inferred: [hands, autofire]
