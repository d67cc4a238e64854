name: The width of a Force Wall
page: 71
rules: [force-wall]
kind: two-readings
problem: >-
  Width comes from the wall's “total points”, which might count Advantages and the points spent on extra width.
decision: >-
  Count the points before Advantages, leaving out those spent on extra width.
reason: >-
  Otherwise 5 points of extra width would give 3", where the book gives 2".
