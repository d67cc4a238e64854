name: Prone
page: 149
order: 40
rule: prone
lists: [attacker, target]
dcv_factor: 1/2
