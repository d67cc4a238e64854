name: Move By and Move Through take a full Phase
page: 153
rules: [move-by, move-through]
kind: two-readings
problem: The maneuver table gives each a half Phase. The table of actions gives each a full Phase.
decision: Each takes a full Phase, which includes the movement.
reason: Both descriptions speak of a full move. The half Phase counts only the blow.
