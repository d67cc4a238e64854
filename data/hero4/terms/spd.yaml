name: Speed (SPD)
page: 15
aliases: [SPD]
marks: [SPD]
rule: speed
definition: The number of Phases that a character has in each Turn.
