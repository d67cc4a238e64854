name: Move By
page: 154
aliases: [moveby, fly by, multiple move by]
group: Standard
order: 70
effect: Hit in passing
phase: 1
ocv: -2
dcv: -2
ocv_per_extra_target: -2
damage: {str_factor: 1/2, velocity_per_die: 5, recoil: 1/3}
