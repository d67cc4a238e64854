name: Improving a free Background Skill
page: 19
rules: [everyman-skills]
kind: no-number
problem: >-
  The free point in a home area and a trade can be improved, yet the book's stock characters pay full price for
  theirs.
decision: >-
  Such a Skill costs the full price, unless its line is marked Everyman. Then it costs 1 point less.
reason: >-
  Both ways of writing a sheet then add up.
