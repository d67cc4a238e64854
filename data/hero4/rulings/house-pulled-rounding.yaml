name: Rounding the house-rule pulled punch
source: Combat and You
rules: [pulling-a-punch]
kind: two-readings
problem: >-
  Combat and You divides Damage Classes by 5 without saying how to round.
decision: >-
  Round to the nearest whole number, and a half in the attacker's favor.
reason: >-
  It is written as a division, which the book's general rounding rule covers.
