name: Strength (STR)
page: 14
aliases: [STR]
marks: [STR]
rule: strength
definition: How strong a character is. It sets the damage of a blow, and what can be lifted, thrown or held.
