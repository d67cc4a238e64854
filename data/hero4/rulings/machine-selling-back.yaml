name: Lowering a vehicle or base
page: 184
rules: [vehicle-characteristics, base-characteristics, vehicle-movement]
kind: silence
problem: >-
  Nothing says whether a starting value can be lowered.
decision: >-
  A starting value can be lowered, and returns points at the same rate. Size cannot go below 0.
reason: >-
  Characters may do it, and the book's sample computer does.
