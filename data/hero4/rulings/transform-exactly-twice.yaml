name: Exactly twice the BODY
page: 88
rules: [transform]
kind: two-readings
problem: >-
  The rule asks for twice the target's BODY, but its example speaks of more than twice.
decision: >-
  Exactly twice is enough.
reason: >-
  The rule says that only a total under twice BODY fails.
