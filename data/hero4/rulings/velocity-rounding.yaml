name: Rounding velocity and dice in maneuvers
page: 153
rules: [move-by, move-through, martial-throw, pulling-a-punch]
kind: two-readings
problem: The maneuvers divide velocity and dice without saying how to round.
decision: >-
  Move By and Move Through round their dice and OCV to the nearest whole number.
  Martial Throw and Pulling a Punch count only complete steps.
reason: The first two are written as divisions, which the general rounding rule covers. The others say "for every".
