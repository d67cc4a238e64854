name: The cost of any shape
page: 83
rules: [shape-shift]
kind: two-readings
problem: >-
  A limited group of shapes is +10 and any shape is +20. The book does not say whether the second comes on top of the
  first.
decision: Any shape costs 30 in all, without also paying for a limited group.
reason: >-
  Where options stack, other entries call the cost additional.
