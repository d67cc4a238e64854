name: The cost of a lab
page: 189
rules: [labs]
kind: slip
problem: >-
  The book prices a 17- lab at 17 points.
decision: >-
  A 17- lab costs 15: 3 for the 11- roll and 2 for each +1.
reason: >-
  The examples of Concealment and Disguise for a base add up in that way.
