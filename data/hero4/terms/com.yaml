name: Comeliness (COM)
page: 14
aliases: [COM]
marks: [COM]
rule: characteristics-as-powers
definition: How good-looking a character is.
