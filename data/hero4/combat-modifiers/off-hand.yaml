name: Weapon in the off hand
page: 151
order: 10
rule: off-hand
lists: [attacker]
ocv: -3
option: off-hand
