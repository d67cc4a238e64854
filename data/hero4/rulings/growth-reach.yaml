name: Reach from Growth
page: 72
rules: [growth]
kind: two-readings
problem: >-
  The text doubles reach for every 15 points, while the table adds 1", 2", 4" and so on to the usual 1".
decision: Reach follows the table, and does not simply double.
reason: >-
  The text's own example, 3 hexes at 30 points, fits the table and not the doubling.
