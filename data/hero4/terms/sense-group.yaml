name: Sense Group
page: 66
marks: [Sense Group, Sense Groups]
rule: enhanced-senses#sense-groups
definition: A family of senses, such as Sight or Radio, that a Power can affect all at once.
