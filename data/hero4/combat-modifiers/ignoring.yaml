name: Ignoring this attacker to face another
page: 150
order: 140
rule: multiple-attackers
lists: [target]
dcv_factor: 1/2
option: multiple-attackers
