name: Transdimensional to a group of dimensions
page: 97
rules: [transdimensional]
kind: two-readings
problem: >-
  A related group of dimensions is +¾ in the rule and its summary, but the example pays +½.
decision: >-
  It is +¾.
reason: >-
  The rule is stated twice. The example's Power should cost 135, not 120.
