name: Choke Hold
page: 157
aliases: [choke, chokehold]
group: Martial
order: 260
effect: A Grab that chokes
phase: 1/2
ocv: -2
dcv: 0
cost: 5
damage: {kind: nnd, str_factor: 0, dice: 2}
contest: {kind: hold}
