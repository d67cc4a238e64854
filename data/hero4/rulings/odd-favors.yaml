name: An odd number of Favors
page: 43
rules: [favors]
kind: two-readings
problem: >-
  Well-Connected sells Favors in pairs, and gives no price for one left over.
decision: >-
  Halve the cost of the Favors bought together, and round up.
reason: >-
  Rounding the half down would make a single Favor free.
