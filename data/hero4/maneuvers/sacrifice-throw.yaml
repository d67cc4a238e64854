name: Sacrifice Throw
page: 157
group: Martial
order: 280
effect: Both fall
phase: 1/2
ocv: 2
dcv: 1
cost: 3
target_falls: true
attacker_falls: true
damage: {str_factor: 1}
