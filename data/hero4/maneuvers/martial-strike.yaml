name: Martial Strike
page: 157
aliases: [martial punch]
group: Martial
order: 200
effect: A trained blow
phase: 1/2
ocv: 0
dcv: 2
cost: 4
damage: {dice: 2}
