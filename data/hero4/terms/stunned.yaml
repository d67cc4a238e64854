name: Stunned
page: 160
marks: [Stunned]
rule: stunning
definition: >-
  Dazed by taking more STUN than CON from one attack. The character has reduced DCV and loses a Phase.
