name: Offensive Combat Value (OCV)
page: 146
aliases: [OCV]
marks: [OCV]
rule: combat-value#ocv
definition: How well a character hits. It starts at a third of DEX and is added to the Attack Roll.
