name: An Entangle's DEF
page: 67
rules: [entangle]
kind: two-readings
problem: >-
  DEF is given both as a tenth of the Active Points and as 1 per die. These part ways once there are Advantages,
  added senses or a half die.
decision: >-
  DEF is 1 for each whole die.
reason: >-
  The cost summary sells 1d6 and 1 DEF together, and an Advantage should not also buy toughness.
