name: Hand-to-Hand Attack (HA)
page: 73
aliases: [HA]
marks: [HA]
rule: hand-to-hand-attack
definition: Extra dice of normal damage for a blow struck with STR.
