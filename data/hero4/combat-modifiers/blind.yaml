name: Unable to sense the foe
page: 137
order: 110
rule: fighting-blind
lists: [attacker, target]
ocv_factor: 1/2
ranged_ocv_factor: 0
dcv_factor: 1/2
scale: senses
