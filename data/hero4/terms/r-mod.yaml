name: R Mod
page: 201
marks: [R Mod]
rule: weapons
definition: A weapon's own Range Modifier. A minus applies beyond 1", and a plus only cancels range penalties.
