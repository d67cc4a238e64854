name: Regeneration's minimum cost
page: 82
rules: [regeneration]
kind: two-readings
problem: >-
  The description sets the minimum at 10 points, and its summary at 20.
decision: >-
  It is 10.
reason: >-
  Both sell a single BODY a Turn for 10.
