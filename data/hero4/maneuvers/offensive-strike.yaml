name: Offensive Strike
page: 157
aliases: [martial kick]
group: Martial
order: 210
effect: An all-out blow
phase: 1/2
ocv: -2
dcv: 1
cost: 5
damage: {dice: 4}
