name: Rounding a slot's cost
page: 115
rules: [multipower, power-frameworks]
kind: two-readings
problem: >-
  The summary lets a slot hold only five times its cost, yet the examples pay 12 for slots of 62 points. No example
  shows a slot that is only partly limited.
decision: >-
  Divide the slot's Active Points and round; then apply Limitations and round again. A slot costs at least 1. A partly
  limited slot saves the same share of its cost as the Power would save outside a framework.
reason: The first part reproduces every worked example. The second keeps a Limitation worth the same in and out of a slot.
