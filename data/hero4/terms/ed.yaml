name: Energy Defense (ED)
page: 15
aliases: [ED]
marks: [ED]
rule: taking-damage
definition: >-
  Comes off the STUN and the BODY of normal energy attacks, such as fire and lasers.
