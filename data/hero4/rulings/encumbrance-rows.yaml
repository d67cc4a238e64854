name: Gaps in the Encumbrance table
page: 150
rules: [encumbrance]
kind: two-readings
problem: >-
  No row covers 3.3 to 4.8 kg. The table reaches -5, though its summary stops at -4, and it trails off after 50 kg
  and STR 35.
decision: >-
  The second row starts above 3.2 kg. Any load over 50 kg is -5, and any STR from 35 uses the last row. END never
  goes below 0.
reason: Every other row starts where the one before it ends, and the book prints no further figures.
