name: Entering a dogfight on the ground
page: 193
rules: [dogfights]
kind: lost-text
problem: >-
  Words are missing from the second condition for a dogfight.
decision: >-
  On the ground, the range and the combined current velocity must each be under twice the vehicles' combined combat
  moves.
reason: >-
  It is the smallest repair that makes a sentence, and the first condition is for aircraft.
