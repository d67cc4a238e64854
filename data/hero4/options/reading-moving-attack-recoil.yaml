name: Recoil is a share of what gets through
page: 154
kind: reading
ruling: moving-attack-recoil
rule: move-by
rules: [move-through]
summary: The attacker's share is of the STUN and BODY that pass the target's defenses. The attacker's PD then applies.
