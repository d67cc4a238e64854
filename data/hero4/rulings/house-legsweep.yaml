name: When a Legsweep fells, and its cost
source: Combat and You
rules: [legsweep]
kind: silence
problem: >-
  Combat and You fells the target only on Knockdown, which it never defines. It gives no maneuver a cost.
decision: >-
  The condition stays, so by the book's Knockdown it takes at least an impairing wound. The cost of 3 points is ours,
  and a campaign can change it.
reason: >-
  The condition is explicit. The book charges 3 points for each of its maneuvers that fell a target.
