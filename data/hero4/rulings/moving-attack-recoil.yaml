name: What a moving attacker takes
page: 154
rules: [move-by, move-through]
kind: two-readings
problem: >-
  The attacker takes a share of the damage done, which could mean before or after the target's defenses. No rounding
  is given.
decision: >-
  The share is of the STUN and BODY rolled. It rounds to the nearest point, a half down, and the attacker's PD then
  applies.
reason: >-
  The Move Through example takes its share straight from the dice, and halves round in a character's favor.
