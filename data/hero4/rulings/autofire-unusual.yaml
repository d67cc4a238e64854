name: Autofire on unusual attacks
page: 92
rules: [autofire]
kind: two-readings
problem: >-
  For an attack that avoids the normal Attack Roll or normal defenses, the text adds +1 but the summary doubles
  Autofire's value. The book's list of such attacks is left open.
decision: >-
  Add +1, once. It applies to Mental and Adjustment Powers, Dispel, Entangle, Flash, Suppress and Transform; to NND,
  AVLD, Based on ECV, Damage Shield and Usable Against Others; and to an Explosion or Area Effect, unless each target
  takes its own Attack Roll.
reason: >-
  The full text outranks its summary. Each of these either bypasses PD and ED, or hits without a roll against the
  target's DCV.
