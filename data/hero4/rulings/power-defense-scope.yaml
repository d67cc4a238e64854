name: What Power Defense resists
page: 82
rules: [power-defense]
problem: >-
  Its description leaves out Dispel and Suppress.
decision: >-
  It works against both.
reason: >-
  Their own descriptions subtract it.
