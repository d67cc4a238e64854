name: Block
page: 152
aliases: [parry]
group: Standard
order: 10
effect: Stops a hand-to-hand attack
phase: 1/2
ocv: 0
dcv: 0
roll: block
abort: true
ocv_per_earlier_block: -2
