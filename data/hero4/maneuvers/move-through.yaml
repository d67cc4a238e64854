name: Move Through
page: 155
aliases: [move thru, movethrough, ram]
group: Standard
order: 80
effect: Run into the target
phase: 1
ocv: 0
dcv: -3
velocity_per_ocv: 5
damage: {velocity_per_die: 3, recoil: 1/2, recoil_if_unmoved: 1}
