name: The cost and maximum of Swimming
page: 143
rules: [combat-movement, swimming, movement-powers]
kind: two-readings
problem: The combat chapter charges 2 points an inch with a heroic maximum of 4". The character rules say 1 point and 5".
decision: Swimming costs 1 point an inch, and its heroic maximum is 5".
reason: The cost tables and the Power's own description agree with each other.
