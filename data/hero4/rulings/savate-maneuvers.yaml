name: Savate's kicks
page: 33
rules: [martial-arts-styles]
kind: slip
problem: >-
  Savate prices Defensive Strike at 4 points, and lists its low kick as a second Martial Block.
decision: >-
  Defensive Strike costs 5, as everywhere else. The low kick is a Martial Strike.
reason: >-
  Nobody buys a maneuver twice, and Martial Strike is the 4-point blow.
