name: No Normal Defense (NND)
page: 96
aliases: [NND]
marks: [NND, NNDs]
rule: taking-damage#nnd
definition: >-
  An attack that ignores PD, ED and armor, but does nothing to a target who has its one named defense.
