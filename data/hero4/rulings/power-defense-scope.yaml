name: What Power Defense resists
page: 82
rules: [power-defense]
kind: silence
problem: >-
  Its description leaves out Dispel and Suppress.
decision: It works against Dispel and Suppress too.
reason: >-
  Their own descriptions subtract it.
