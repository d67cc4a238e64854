name: A summoned creature's points
page: 84
rules: [summon]
kind: slip
problem: >-
  One example adds the base 30 into the creature's total, yet arrives at a figure that leaves it out.
decision: >-
  The first 30 points buy a creature built on 0 points. Only points above that improve it.
reason: >-
  The rule, the other example and that example's own result all agree.
