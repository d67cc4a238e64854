name: The price of more Autofire shots
page: 92
rules: [autofire]
kind: two-readings
problem: >-
  Each doubling of the shots is +½ in the text, but +¼ in the cost summary.
decision: Each doubling of the shots is +½.
reason: >-
  The full text outranks its summary.
