name: The first hex of a spread
page: 151
rules: [spreading]
kind: two-readings
problem: The summary table charges a die for each additional hex, and the rule for each hex.
decision: Every hex filled costs a die, the first included.
reason: The book's example pays three dice for three hexes.
