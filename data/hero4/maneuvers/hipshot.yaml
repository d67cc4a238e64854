name: Hipshot
group: House rules
order: 430
option: house-hipshot
house: true
effect: Shoot a little sooner
phase: 1/2
ocv: -1
dcv: 0
initiative: 1
