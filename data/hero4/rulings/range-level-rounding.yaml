name: An odd number of the cheapest Range Skill Levels
page: 36
rules: [range-skill-levels]
kind: two-readings
problem: >-
  A level with one attack costs 1½ points, and the book prices only pairs.
decision: >-
  Add up the levels with that attack, and drop a half point.
reason: >-
  Halves round in the character's favor.
