name: Placed shots at a helpless target
page: 164
rules: [surprised]
kind: two-readings
problem: >-
  Placed shot penalties are halved against a target who is out of combat. The book does not say whether one who is
  Knocked Out counts, nor how to round.
decision: A Knocked Out target counts. An odd penalty rounds in the attacker's favor, so -5 becomes -2.
reason: >-
  The Knockout rule likens such a target to one surprised out of combat, and halves go the way of the character
  whose value it is.
