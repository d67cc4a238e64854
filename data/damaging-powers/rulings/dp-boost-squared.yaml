name: What a boost costs
rules: [dp-boosting]
problem: The cost is printed as “x2”, which looks like doubling. The text does not say whether the user is hurt by the
  usual dice or the doubled ones.
decision: Square the PR cost. The user takes a separate roll of the usual dice.
reason: The text itself calls it a square. In its example a PR 5 power costs 25 and deals 2d10, and its user takes 1d10.
