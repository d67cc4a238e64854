name: Ego (EGO)
page: 14
aliases: [EGO]
marks: [EGO]
rule: ego
definition: Strength of will. It sets ECV, and the order in which Mental Powers act.
