name: Presence (PRE)
page: 14
aliases: [PRE]
marks: [PRE]
rule: presence
definition: How impressive a character is. It gives the dice of a Presence Attack and resists those of others.
