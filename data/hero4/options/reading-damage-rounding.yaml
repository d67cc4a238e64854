name: Half a point of damage is taken
page: 160
kind: reading
ruling: damage-rounding
rule: taking-damage
rules: [hit-locations]
summary: An exact half of STUN or BODY goes the attacker's way, and rounds up.
