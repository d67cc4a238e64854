name: An Activation Roll of 13-
page: 102
rules: [activation]
kind: silence
problem: The table has no row for 13-.
decision: It is priced as 14-, also with Burnout or Jammed.
reason: That is the last value that the roll has fully earned.
