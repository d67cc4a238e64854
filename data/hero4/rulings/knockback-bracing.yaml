name: Bracing is all or nothing
page: 167
rules: [resisting-knockback]
kind: two-readings
problem: >-
  Bracing is said to take inches off Knockback, and also to do nothing when the Knockback is greater.
decision: >-
  With STR or with Flight, a brace that equals or beats the inches keeps the target standing in place. A smaller
  one does nothing. Knockback Resistance comes off first.
reason: >-
  The closing sentence covers anyone who is trying to resist, and both methods are given that name.
