name: Martial Throw
page: 157
aliases: [judo throw]
group: Martial
order: 240
effect: The target falls
phase: 1/2
ocv: 0
dcv: 1
cost: 3
target_falls: true
damage: {velocity_per_die: 5, target_velocity: true}
