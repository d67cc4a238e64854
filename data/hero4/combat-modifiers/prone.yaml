name: Prone
page: 148
order: 40
rule: prone
lists: [attacker, target]
dcv_factor: 1/2
