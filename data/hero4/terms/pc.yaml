name: Player character (PC)
page: 212
aliases: [PC]
marks: [PC, PCs]
rule: combat-time
definition: A character whom one of the players runs.
