name: Shrinking raises DCV
page: 84
rules: [shrinking]
kind: slip
problem: >-
  The cost summary gives -2 DCV for each level.
decision: Each level gives +2 DCV.
reason: >-
  The text, the example, the table and the rule for Size Powers all say so.
