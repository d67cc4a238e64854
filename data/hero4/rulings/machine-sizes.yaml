name: Sizes past the tables
page: 185
rules: [vehicle-size, base-size]
kind: silence
problem: >-
  The vehicle table ends in “etc.” and the base table just ends.
decision: >-
  Both tables go on in their pattern: ten Sizes multiply length by 10, area by 100 and mass by 1,000, and three Sizes give -2
  DCV.
reason: >-
  The printed rows follow it, and Size is said to work as Growth does.
