name: Casual STR
page: 143
aliases: [Casual Strength]
marks: [Casual STR]
rule: casual-str
definition: Half of STR, which a character can use to brush things aside without spending an action.
