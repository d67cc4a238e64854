name: Legsweep
group: House rules
order: 460
option: house-legsweep
house: true
effect: The target falls if it does Knockdown
phase: 1/2
ocv: 2
dcv: -1
cost: 3
damage: {dice: 1}
