name: Multiple attackers
page: 151
rule: multiple-attackers
summary: Coordinated attackers lower their target's DCV.
