name: The Honda Prelude's MAX
page: 195
rules: [vehicle-list]
kind: slip
problem: >-
  Its MAX is printed as 300, but its move, multiple and SPD give 288.
decision: >-
  The move stands, and MAX is 288.
reason: >-
  MAX is a derived figure, and the formula fits every other row.
