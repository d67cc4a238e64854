name: Hardened
page: 95
marks: [Hardened]
rule: taking-damage#hardened
definition: >-
  An Advantage that makes a defense ignore Armor Piercing, Penetrating and Indirect.
