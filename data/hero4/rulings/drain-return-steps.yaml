name: Six steps from a Turn
page: 64
rules: [drain]
kind: slip
problem: >-
  The example buys six steps of the Time Chart and calls the result a month.
decision: >-
  Six steps give a week, for +1½. A month takes seven, for +1¾.
reason: >-
  The chart, and the general rule's own count of three steps to an hour, agree.
