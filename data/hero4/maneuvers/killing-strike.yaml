name: Killing Strike
page: 157
aliases: [killing blow]
group: Martial
order: 270
effect: Killing damage, bare-handed
phase: 1/2
ocv: -2
dcv: 0
cost: 4
damage: {kind: killing, dice: 1/2}
