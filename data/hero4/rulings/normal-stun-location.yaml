name: When N STUN applies
page: 162
rules: [hit-locations]
kind: two-readings
problem: >-
  The book does not say whether a location multiplies a normal attack's STUN before defenses or after them.
decision: >-
  Multiply the rolled STUN first, then subtract defenses.
reason: >-
  The text multiplies the roll, and puts defenses first only for BODY. Every other STUN multiplier also comes
  before defenses.
