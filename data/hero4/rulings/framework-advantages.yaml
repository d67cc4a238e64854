name: An Advantage on a whole framework
page: 115
rules: [power-frameworks]
kind: silence
problem: >-
  The book explains Limitations on a whole Multipower or Elemental Control, but not Advantages, which a large stock of
  Charges is.
decision: >-
  Every slot takes the Advantage, and the reserve or base grows by it. A 40 point reserve at +½ costs 60 and holds
  60 Active Points. On a pool it raises the control cost and every Power, but the pool stays as it is.
reason: A reserve or base then costs just what it would if it were bought larger, with the Advantage in each slot.
