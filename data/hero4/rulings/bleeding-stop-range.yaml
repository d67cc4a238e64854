name: Stopping 5d6 of bleeding
page: 165
rules: [bleeding]
kind: slip
problem: >-
  Each row is likelier to stop than the one above it, except that 5d6 is less likely than 4d6.
decision: >-
  Keep the printed range of 5-16.
reason: >-
  It may be a misprint, but nothing shows what was meant.
