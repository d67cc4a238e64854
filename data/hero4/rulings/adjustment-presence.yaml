name: PRE is a defense
page: 54
rules: [adjustment-powers]
origin: errata
kind: two-readings
problem: >-
  The list of defenses on which Adjustment Powers have half effect leaves out PRE.
decision: PRE counts as a defense, so Adjustment Powers have half effect on it.
reason: >-
  The publisher's errata add it.
