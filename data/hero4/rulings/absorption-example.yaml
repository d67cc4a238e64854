name: The cost of a higher maximum
page: 58
rules: [absorption]
kind: slip
problem: >-
  The example adds 25 points of dice to 20 points of extra maximum and gets 50.
decision: >-
  The base cost is 45, and with its +½ Advantage the Power costs 67.
reason: >-
  The prices are stated twice, and only the sum is wrong.
