name: Other stalling speeds
page: 187
rules: [stall-velocity]
kind: silence
problem: >-
  Only two stalling speeds have a value.
decision: >-
  A speed between them earns the lesser value, and one under half the combat move earns nothing.
reason: >-
  A Limitation earns a grade only by being at least that limiting.
