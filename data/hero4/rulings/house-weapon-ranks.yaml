name: Which levels are weapon ranks
source: Combat and You
rules: [house-combat-skills]
kind: silence
problem: The guide has ranks and pools, but prices neither.
decision: The book's 2- and 3-point levels are ranks. Broader ones are pools.
reason: Those two are the levels bought for one weapon or one kind of weapon.
