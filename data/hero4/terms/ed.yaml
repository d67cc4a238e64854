name: Energy Defense (ED)
page: 15
aliases: [ED]
marks: [ED]
rule: energy-defense
definition: >-
  Comes off the STUN and the BODY of normal energy attacks, such as fire and lasers.
