name: Grabbed
page: 154
order: 90
rule: grab
lists: [attacker, target]
dcv_factor: 1/2
