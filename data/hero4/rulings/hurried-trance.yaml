name: Entering the trance at once
page: 50
rules: [simulate-death]
kind: two-readings
problem: >-
  The book gives −4 for a trance entered in the same Phase, but a Phase is only three steps up the Time Chart.
decision: >-
  Spending a whole Phase is −3. Dropping at once, in a Segment, is −4.
reason: >-
  This keeps both the rate for each step and the printed figure.
