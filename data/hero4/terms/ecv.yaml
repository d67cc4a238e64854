name: Ego Combat Value (ECV)
page: 147
aliases: [ECV]
marks: [ECV]
rule: mental-combat
definition: A third of EGO. It replaces both OCV and DCV in mental attacks.
