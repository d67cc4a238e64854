name: Combat Value (CV)
page: 146
aliases: [CV]
marks: [CV]
rule: combat-value
definition: OCV and DCV together. Both start at a third of DEX.
