name: Set
page: 155
aliases: [aim]
group: Standard
order: 90
effect: Aim at one target
phase: 1
ocv: 1
dcv: 0
