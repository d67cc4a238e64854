name: Physical Defense (PD)
page: 14
aliases: [PD]
marks: [PD]
rule: physical-defense
definition: >-
  Comes off the STUN and the BODY of normal physical attacks, such as punches and falls.
