name: Halving Watched and Enraged
page: 122
rules: [hunted, berserk]
kind: two-readings
problem: The tables halve the value without saying when, or how to round.
decision: Add every other part, halve the sum, and round a half up.
reason: The book's sample agent gets 13 points for watchers who would be worth 25 as hunters.
