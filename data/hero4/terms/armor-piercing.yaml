name: Armor Piercing (AP)
page: 92
aliases: [AP]
marks: [Armor Piercing]
rule: taking-damage#armor-piercing
definition: >-
  An Advantage that halves the target's defense, unless that defense is Hardened.
