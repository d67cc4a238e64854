name: An owner's total points
page: 43
kind: two-readings
rules: [followers, vehicles-and-bases]
problem: A companion is cheap only up to its owner's points. The text does not say whether unspent points count.
decision: They do. The total is the owner's base points, the Disadvantages that count, and all experience, spent or not.
reason: >-
  The same sentence measures the companion by base points plus Disadvantages, and Experience Points are Character Points.
  Otherwise a companion's price would move with every purchase, including its own.
