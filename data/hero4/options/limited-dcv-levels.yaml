name: Limited DCV levels
page: 146
rule: combat-levels#against-ranged
summary: Only all-combat levels and DCV levels defend against ranged attacks.
