name: The cost of resistant Damage Reduction
page: 61
rules: [damage-reduction]
kind: lost-text
problem: >-
  Our copy of the table has lost the resistant column.
decision: >-
  Resistant Damage Reduction costs half as much again: 15, 30 and 60 points.
reason: >-
  The text prices the resistant 50% at 30, and a sample character's 75% fits 60. The 15 keeps the same ratio.
