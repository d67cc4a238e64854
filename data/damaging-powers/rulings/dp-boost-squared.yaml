name: What a boost costs
rules: [dp-boosting]
problem: >-
  The cost is printed as “x2”, which looks like doubling, and the user's loss could seem to be the doubled dice.
decision: Square the PR cost. The user takes a separate roll of the usual dice.
reason: >-
  The text settles both. It calls the cost a square, and in its example a PR 5 power costs 25 and deals 2d10, while
  its user takes 1d10.
