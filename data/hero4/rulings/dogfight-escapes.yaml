name: Ties and Escapes
page: 194
rules: [dogfights]
kind: silence
problem: >-
  The book leaves open what a 3 or 18 is made by, whether two failed rolls tie, and how long the penalty after an Escape
  lasts.
decision: >-
  A 3 is made by at least 0 and an 18 missed by at least 1. Two failed rolls are a tie. Nobody fires in a Turn when an
  Escape is won on the roll, and the pursuer takes the penalty on the next Turn only. An Escape earned by speed alone
  brings no penalty.
reason: >-
  Two failures leave the vehicles neutral, and combat is said to go on when the pursuer wins.
