name: Telekinesis (TK)
page: 86
aliases: [TK]
marks: [TK]
rule: telekinesis
definition: STR that works at a distance.
