name: How well a mentalist must roll
source: Combat and You
rules: [house-mental-awareness]
kind: no-number
problem: The guide cites a standard rule that hides a Mental Power at about EGO + 20. The book has none.
decision: Treat EGO + 20 as the GM's rough mark for a roll good enough to go unnoticed.
reason: It is the only figure that the guide offers.
