name: Unfamiliar weapon
page: 151
order: 20
rule: unfamiliar-weapons
lists: [attacker]
ocv: -3
option: unfamiliar-weapons
