name: Sensing the foe only by a Nontargeting sense
page: 137
order: 120
rule: fighting-blind
lists: [attacker, target]
ocv_factor: 1/2
dcv: -1
scale: senses
