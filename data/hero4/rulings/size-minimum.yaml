name: The least Growth or Shrinking
page: 72
rules: [growth, shrinking]
kind: silence
problem: >-
  Neither Power states a minimum cost.
decision: >-
  One level: 5 points of Growth, or 10 of Shrinking.
reason: >-
  No smaller amount has any listed effect.
