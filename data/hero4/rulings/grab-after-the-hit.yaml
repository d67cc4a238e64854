name: A Grab in later Phases
page: 154
rules: [grab]
kind: silence
problem: >-
  The book gives no time for an escape, and does not say how a hold is used later or when it fails by itself.
decision: >-
  A later squeeze or throw is an attack that needs no Attack Roll. An escape takes a half Phase, and a failed one ends
  the Phase. A holder who is Stunned or Knocked Out lets go as the Segment ends.
reason: >-
  The target is already caught. The times follow those for an Entangle, and the letting go that for a Constant Power.
