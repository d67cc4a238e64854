name: An automaton's tripled defenses
page: 180
rules: [takes-no-stun]
kind: silence
problem: >-
  The book divides base defenses and triples the cost of all others. It does not say which Powers count, or how their
  minimum cost applies.
decision: >-
  The figured PD and ED are divided, and rounded as usual. Bought PD and ED, and each Power that stops attacks, cost
  triple. The tripled cost counts toward a minimum.
reason: >-
  The multiplying comes before anything else that is done to the cost.
