name: What the guide leaves out
source: Combat and You
rules: [house-attack-roll, house-flash, house-pushing, house-characteristics]
kind: silence
problem: The guide says nothing of double STUN from surprise, Flash Defense, Pushing a Power, or dying.
decision: The book's rules for these still hold.
reason: The guide is a short summary for players, and relies on the book throughout.
