name: Defensive Combat Value (DCV)
page: 146
aliases: [DCV]
marks: [DCV]
rule: combat-value#dcv
definition: How hard a target is to hit. It starts at a third of DEX and is taken off the attacker's Attack Roll.
