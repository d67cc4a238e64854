name: Autofire on an exact roll
page: 148
rules: [autofire-attacks]
kind: two-readings
problem: >-
  Read literally, the combat chapter gives a hit only for each 2 points of margin, and so none for an exact roll.
decision: >-
  Any successful roll hits once, and each full 2 points of margin add a hit. A 3 that succeeds only because it is a
  3 hits once.
reason: The Autofire Advantage says so, and both worked examples count that way.
