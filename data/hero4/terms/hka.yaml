name: Hand-to-hand Killing Attack (HKA)
page: 74
aliases: [HKA]
marks: [HKA]
rule: hand-to-hand-killing-attack
definition: A killing attack made up close, such as claws or a blade. STR adds to it.
