name: Normal damage
page: 159
aliases: [Normal dice]
marks: [normal damage, Normal damage, normal attack]
rule: normal-damage
definition: >-
  Damage whose dice total is its STUN, with about 1 BODY for each die. All defenses count against it.
