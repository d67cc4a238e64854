name: Falling on jagged ground
page: 175
rules: [falling]
kind: two-readings
problem: >-
  Nothing is said of the inches left over when velocity is turned into killing dice.
decision: >-
  Inches of velocity too few for a whole killing die are dropped.
reason: >-
  The rule counts dice for every full step of velocity, and mentions no half dice or pips.
