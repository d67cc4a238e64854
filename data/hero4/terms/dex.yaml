name: Dexterity (DEX)
page: 14
aliases: [DEX]
marks: [DEX]
rule: dexterity
definition: Agility and reflexes. It sets Combat Value and who acts first.
