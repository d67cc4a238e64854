name: The missing minute
page: 140
rules: [time-chart]
kind: lost-text
problem: The optional series multiplies by five at each step, yet jumps from a Turn to 5 minutes.
decision: 1 minute stands between them.
reason: Five Turns are a minute, and the standard chart has that step.
