name: Moving at noncombat speed
page: 142
order: 130
rule: noncombat-movement
lists: [attacker, target]
ocv_factor: 1/2
dcv_factor: 1/2
