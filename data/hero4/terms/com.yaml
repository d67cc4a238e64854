name: Comeliness (COM)
page: 14
aliases: [COM]
marks: [COM]
rule: comeliness
definition: How good-looking a character is.
