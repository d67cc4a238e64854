name: Two weights for armor
page: 204
rules: [body-armor, building-armor]
kind: two-readings
problem: >-
  The chart makes a full DEF 2 suit 5 kg, and the formula for Mass half that. The chart ends at DEF 10. Reflect armor
  has a quarter of the mass, for which no Limitation is given.
decision: >-
  The chart holds, and goes on doubling for every 2 DEF. Quarter Mass is worth -¼.
reason: >-
  The weights beside the coverages match the chart's DEF 8 row. A quarter lies midway between No Mass and Half Mass.
