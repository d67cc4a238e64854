name: Skills stay on
page: 84
rules: [skills-as-powers]
kind: no-number
problem: >-
  The list of Powers marks Skills as Constant, though they are a Special Power, and those stay on.
decision: >-
  They are Persistent.
reason: >-
  They cost no END, and every other Special Power is Persistent.
