name: Counting steps down the Time Chart
source: Combat and You
rules: [house-stun]
kind: silence
problem: The guide slows recovery once for each 10 STUN below 0 and calls that the standard rule, but the book's table
  ends at -30.
decision: The book's bands of ten run on down the Time Chart. Each wait counts from the last Recovery.
reason: That matches the book as far as its table goes, and follows the guide from there.
