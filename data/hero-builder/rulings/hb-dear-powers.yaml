name: Powers too dear to be small
rules: [hb-small-power]
problem: The chapter does not say how to use a Power that costs more than the Small Power limit.
decision: >-
  It takes Full Power, with that action's multiplier. The tool can leave the multiplier out.
reason: Those are the only two actions that use a Power.
