name: Martial Block
page: 157
group: Martial
order: 220
effect: Stops a hand-to-hand attack
phase: 1/2
ocv: 2
dcv: 2
cost: 4
roll: block
abort: true
ocv_per_earlier_block: -2
