name: Half of an odd move
page: 142
rules: [combat-movement]
kind: two-readings
problem: Anything over half of one's movement is a full move, and half of an odd number is not a whole hex.
decision: A half move rounds up, so 7" of Running gives 4".
reason: The general rounding rule sends an exact half the character's way.
