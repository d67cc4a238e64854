name: Ranged Killing Attack (RKA)
page: 75
aliases: [RKA]
marks: [RKA]
rule: ranged-killing-attack
definition: A killing attack made at a distance, such as a bullet. STR adds nothing to it.
