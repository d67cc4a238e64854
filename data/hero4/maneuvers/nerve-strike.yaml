name: Nerve Strike
page: 157
aliases: [nerve pinch]
group: Martial
order: 250
effect: STUN only
phase: 1/2
ocv: -1
dcv: 1
cost: 4
damage: {kind: nnd, str_factor: 0, dice: 2}
