name: Dodge
page: 154
group: Standard
order: 40
effect: Counts against every attack
phase: 1/2
ocv: 0
dcv: 3
roll: none
abort: true
