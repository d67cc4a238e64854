name: Rolling the number exactly
page: 118
rules: [accidental-change]
kind: two-readings
problem: The text asks for a roll under the number, while the table gives it as “or less”.
decision: Rolling the number exactly brings on the change.
reason: The table, the example and every other 3d6 roll work that way.
