name: Intelligence (INT)
page: 14
aliases: [INT]
marks: [INT]
rule: intelligence
definition: How quickly a character takes things in. It sets the Perception Roll.
