name: The price of a half die
page: 65
rules: [buying-powers, energy-blast, hand-to-hand-attack, entangle, flash, transform]
kind: silence
problem: >-
  Only Killing Attacks are given a price for less than a whole die.
decision: >-
  A half die costs half as much as a die. The base cost is then rounded, a half going down.
reason: >-
  The book itself prices a 3½d6 Drain at 35 points.
