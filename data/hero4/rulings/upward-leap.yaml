name: Leaping straight up
page: 144
rules: [leaping, jumping, falling]
kind: two-readings
problem: An upward leap is half of the forward one in the movement rules, but a quarter beside the Strength Table.
decision: An upward leap is half of the forward one. A heroic bonus from Running adds to forward leaps only.
reason: The movement rule and Superleap both give half, and neither counts Running.
