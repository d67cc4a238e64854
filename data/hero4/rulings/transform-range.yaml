name: Transform has range
page: 89
rules: [transform, ranged]
kind: two-readings
problem: >-
  The Ranged Advantage names Transform among the Powers that lack range.
decision: >-
  Transform is ranged without any Advantage.
reason: >-
  Its own entry and the Power List both give it a range.
