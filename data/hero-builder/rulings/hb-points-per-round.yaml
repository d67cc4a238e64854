name: Limits on Hero Points
rules: [hb-hero-points]
problem: Hero Points are said to work as Action Points do, without saying which limits they share.
decision: >-
  One point of either kind in a round. Hero Points have no maximum, and rest does not bring them back. The tool can
  give each kind its own limit, and can give Hero Points the maximum and the rest.
reason: >-
  The limit for a round is about spending, which they share. The maximum and the rest are about gaining, and Hero
  Points are awards.
