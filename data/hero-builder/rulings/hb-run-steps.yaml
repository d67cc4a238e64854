name: The cost of Run and Attack
rules: [hb-run-and-attack, hb-actions]
problem: Run and Attack has no stated cost, and a step is never defined.
decision: >-
  It takes one action, and each space moved is a step. The tool takes a longer step, and counts a part of one in full.
reason: It is called an action, and the space is the chapter's only unit of movement.
