name: Grab By
group: House rules
order: 410
option: house-grab-by
house: true
effect: A Grab after a full move
phase: 1
ocv: -3
dcv: -4
damage: {str_factor: 1}
contest: {kind: hold}
