name: Energy projector
page: 212
marks: [energy projector]
rule: normal-damage
definition: A character who fights chiefly with a ranged Power.
