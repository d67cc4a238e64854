name: Multiple attackers
page: 150
rule: multiple-attackers
summary: Coordinated attackers lower their target's DCV.
