name: Defensive Strike
page: 157
aliases: [jab]
group: Martial
order: 190
effect: A guarded blow
phase: 1/2
ocv: 1
dcv: 3
cost: 5
damage: {str_factor: 1}
