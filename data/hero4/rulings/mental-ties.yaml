name: Exactly reaching a level of effect
page: 55
rules: [mental-powers, mind-control, mental-illusions, mind-scan, telepathy]
kind: two-readings
problem: >-
  The first row of each table asks for more than EGO, while the text lets an equal total succeed.
decision: >-
  A total that equals the number needed succeeds, at every level.
reason: >-
  The general rule and the entries for Mind Control and Telepathy all say so.
