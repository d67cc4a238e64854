name: Offensive Combat Value (OCV)
page: 147
aliases: [OCV]
marks: [OCV]
rule: combat-value#ocv
definition: How well a character hits. It starts at a third of DEX and is added to the Attack Roll.
