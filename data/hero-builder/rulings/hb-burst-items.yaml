name: When Burst Items go off
rules: [hb-timed-effects]
problem: >-
  The summary of actions sets Burst Items off when combat ends. The opening sets grenades off when the round does.
decision: They go off at the end of the round.
reason: A grenade that waits for the fight to finish is of no use in it.
