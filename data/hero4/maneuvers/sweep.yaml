name: Sweep
page: 157
group: Optional
order: 180
option: optional-maneuvers
effect: Hit several adjacent targets
phase: 1
ocv: 0
dcv: 0
ocv_per_extra_target: -2
dcv_factor: 1/2
damage: {str_factor: 1}
