name: Multiple attackers
page: 150
dcv_per_extra_attacker: -1
least_share: 1/2
