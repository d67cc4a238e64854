name: Endurance (END)
page: 15
aliases: [END]
marks: [END]
rule: endurance
definition: The store of energy that pays for STR, movement and most Powers. Recoveries refill it.
