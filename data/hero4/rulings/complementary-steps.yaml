name: The bonus from a complementary Skill
page: 17
rules: [complementary-skills]
kind: two-readings
problem: >-
  It is given as +1 for every 2 points of margin, but the steps listed give +1 for a margin of 0 and +2 for 3.
decision: >-
  Halve the margin and round up. Any success gives at least +1.
reason: >-
  The listed steps and the example agree on this.
