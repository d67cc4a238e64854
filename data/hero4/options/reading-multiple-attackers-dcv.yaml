name: Multiple attackers gain OCV
page: 150
kind: reading
ruling: multiple-attackers-dcv
rule: multiple-attackers
summary: Each attacker gains +1 OCV for every attacker after the first, with no limit. The target's DCV is not lowered.
