name: Strike
page: 155
aliases: [punch, kick]
group: Standard
order: 100
effect: A blow or a weapon
phase: 1/2
ocv: 0
dcv: 0
damage: {str_factor: 1}
