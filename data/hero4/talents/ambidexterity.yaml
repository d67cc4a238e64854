name: Ambidexterity
page: 47
aliases: [Ambidextrous]
base: 3
example: Ambidexterity
