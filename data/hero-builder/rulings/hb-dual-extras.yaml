name: Extra dice with two weapons
rules: [hb-dual-wielding]
problem: Nothing says whether a point's dice, or Stand Ready's, go on both attacks.
decision: >-
  They go on one, which the tool calls the first. It can add the same dice to both instead.
reason: Each is described as a bonus to a single attack.
