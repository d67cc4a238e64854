name: OCV in a tail chase
page: 194
rules: [dogfights]
kind: slip
problem: >-
  Two of the attacker's cells repeat the defender's -4 and its footnote on rear guns, so a tail chase is no better than
  side on until a margin of 9. It may be a misprint.
decision: >-
  The figures stand. The footnote binds only the defender.
reason: >-
  We have no better figures, and the attacker in a tail chase fires forward.
