name: How a split rating falls
rules: [ltl-goon-squads, ltl-objects]
problem: With one rating for acting and one for defeat, the chapter does not say how damage changes the first.
decision: >-
  We assume that each level of effect lowers both, and that whatever still stands acts at level 1 or better. The
  counter can hold the acting rating steady instead, or let it fall to no die.
reason: An ordinary squad weakens as it is hit, and so does a machine.
