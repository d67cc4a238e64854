name: Martial Dodge
page: 157
group: Martial
order: 230
effect: Counts against every attack
phase: 1/2
ocv: 0
dcv: 5
cost: 4
roll: none
abort: true
