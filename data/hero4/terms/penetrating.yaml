name: Penetrating
page: 96
marks: [Penetrating]
rule: taking-damage#penetrating
definition: >-
  An Advantage that gets about 1 point a die past any defense that is not Hardened.
