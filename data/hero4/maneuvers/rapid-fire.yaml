name: Rapid Fire
group: House rules
order: 450
option: house-rapid-fire
house: true
effect: Several ranged attacks
phase: 1
ocv: -2
dcv: 0
ocv_per_extra_target: -2
dcv_factor: 1/2
end_per_attack: true
