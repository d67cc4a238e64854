name: Half move
page: 142
marks: [half move]
rule: combat-movement
definition: A move of up to half your inches. It takes a half Phase.
