name: A small shield's STR Min
page: 203
rules: [shields, building-armor]
kind: two-readings
problem: >-
  The list gives a small shield STR Min 5, where the formula gives 8. Its weights have no unit.
decision: >-
  The stock shield needs 5, and a built one follows the formula. Weights are in kg.
reason: >-
  The other two shields fit the formula, and a builder may lower the minimum.
