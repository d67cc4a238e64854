name: The Paramedic penalty for negative BODY
page: 161
rules: [death-and-dying, paramedic]
kind: two-readings
problem: >-
  The combat rules always apply this penalty, but the Paramedic Skill offers it as an extra.
decision: >-
  It always applies, and only each full 2 BODY below 0 counts.
reason: >-
  The combat chapter gives the fuller rule. Wounding has the same rate and drops the odd point.
