name: How much BODY knocks down
page: 165
rules: [knockdown]
kind: two-readings
problem: >-
  Knockdown calls for half, or all, of the target's BODY, but names the impairing and disabling wounds, which take
  more than that.
decision: >-
  The wound must be more than half, or more than all, of the target's full BODY.
reason: >-
  Knockdown borrows those two wounds, so their own rules define them.
