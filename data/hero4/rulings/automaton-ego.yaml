name: An automaton's EGO
page: 180
rules: [automatons]
kind: silence
problem: >-
  An automaton has EGO 0, and nothing says whether it gets points back for that.
decision: >-
  An automaton gets no points back for its EGO of 0.
reason: >-
  It gains immunity to mental attacks in exchange, and the STUN lost to Takes No STUN earns nothing either.
