name: What a rest gives back
rules: [hb-action-points]
problem: An hour's rest brings back Action Points, but the number is not given.
decision: It brings back all of them. The tool takes another number.
reason: No rate is given, only the hour and the maximum.
