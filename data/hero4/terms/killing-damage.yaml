name: Killing damage
page: 159
aliases: [Killing dice]
marks: [killing damage, Killing damage, Killing Attack, Killing Attacks]
rule: killing-damage
definition: >-
  Damage whose dice total is its BODY, which is multiplied to give its STUN. It takes resistant defense to stop it.
