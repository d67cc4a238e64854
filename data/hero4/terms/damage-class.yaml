name: Damage Class (DC)
page: 158
aliases: [DC]
marks: [DC, Damage Class, Damage Classes]
rule: damage-classes
definition: One step on the scale that compares attacks, worth a normal die or a third of a killing die.
