name: Grabbing for a weapon
page: 155
order: 30
rule: grab
lists: [attacker]
ocv: -2
