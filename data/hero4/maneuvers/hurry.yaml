name: Hurry
group: House rules
order: 440
option: house-hurry
house: true
effect: Act sooner
phase: 1/2
ocv: -2
dcv: -2
initiative_die: true
