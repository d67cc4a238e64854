name: Scatter direction and distance
page: 147
rules: [area-attacks]
kind: two-readings
problem: >-
  Our copy lacks the diagram of directions. The book also gives no distance for an 18 that would otherwise have hit.
decision: >-
  A 1 is straight on, and the numbers run clockwise. A miss on 18 counts as missed by at least 1. Half of an odd
  range rounds down.
reason: Any numbering of the six hex sides gives the same odds, and halves round in the attacker's favor.
