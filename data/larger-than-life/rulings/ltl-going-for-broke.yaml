name: What Going For Broke buys
rules: [ltl-levels-of-effect, ltl-goon-squads]
problem: The rule is in another chapter. Figures appear only for quick fights with Goon Squads.
decision: >-
  We assume the same trade everywhere: one Power level for one more level of effect. The tools take another gain and
  another cost. How long the loss lasts is for your GM to say.
reason: It is the only rate shown.
