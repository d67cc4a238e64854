name: Limits on Hero Points
rules: [hb-hero-points]
problem: Hero Points are said to work as Action Points do, without saying which limits they share.
decision: >-
  One point of either kind in a round; for a limit on each kind, count only that kind in the tool. Hero Points have no
  maximum, and rest does not bring them back.
reason: >-
  The limit for a round is about spending, which they share. The maximum and the rest are about gaining, and Hero
  Points are awards.
