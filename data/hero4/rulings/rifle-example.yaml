name: The cost of an assault rifle
page: 204
rules: [building-weapons]
kind: slip
problem: >-
  The book builds an M16 for 47 Active Points and 23 Real, having left out the Autofire that it names.
decision: >-
  With Autofire it is 66 Active Points and 33 Real.
reason: >-
  Every Advantage is paid for.
