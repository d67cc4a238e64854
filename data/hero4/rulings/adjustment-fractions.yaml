name: Part of a point of a Characteristic
page: 54
rules: [adjustment-powers]
kind: two-readings
problem: >-
  Dividing by a Characteristic's cost often leaves a fraction, and the rule does not say what becomes of it.
decision: >-
  Keep the tally in Character Points and round the change to the nearest whole number, a half going the adjusted
  character's way. SPD changes only by whole points paid in full.
reason: >-
  That is the game's general rule for rounding, from which SPD alone is excepted.
