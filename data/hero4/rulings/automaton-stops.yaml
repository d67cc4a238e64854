name: When an automaton stops
page: 181
rules: [takes-no-stun]
kind: two-readings
problem: >-
  The rule stops it below 0 BODY, but the example stops it at exactly 0.
decision: >-
  It stops at 0 BODY.
reason: >-
  The example gives figures, and the tougher version also ends when its BODY runs out.
