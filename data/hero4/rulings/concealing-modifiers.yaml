name: Whose roll size and shape change
page: 179
rules: [concealing-objects]
kind: silence
problem: >-
  The table for objects hidden on the body does not say whose roll it modifies.
decision: >-
  Size and shape change the hider's roll.
reason: >-
  Bigger and more awkward objects carry the penalties, and they are harder to hide, not harder to find.
