name: Programs running at once
page: 183
rules: [computers]
kind: two-readings
problem: >-
  The limit of INT/5 is called optional on one page and stated flatly on the next.
decision: >-
  The limit of INT/5 always applies, rounded as usual.
reason: >-
  The book's sample computer runs two programs on INT 8.
