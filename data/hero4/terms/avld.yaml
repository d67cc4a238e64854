name: Attack Versus Limited Defense (AVLD)
page: 92
aliases: [AVLD]
marks: [AVLD, AVLDs]
rule: taking-damage#avld
definition: >-
  An attack whose STUN is reduced only by one unusual defense, such as Power Defense.
