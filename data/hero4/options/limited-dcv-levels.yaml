name: Limited DCV levels
page: 147
rule: combat-levels#against-ranged
summary: Only all-combat levels and DCV levels defend against ranged attacks.
