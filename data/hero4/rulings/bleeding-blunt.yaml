name: Bleeding from blunt wounds
page: 165
rules: [bleeding]
kind: two-readings
problem: >-
  Blunt wounds are said to bleed per Phase, where all others bleed per Turn. Mixed wounds are not covered.
decision: >-
  They bleed per Turn. The lower row applies only when all the lost BODY is from blunt or normal damage.
reason: >-
  The rule is a shift of one row on a table that runs in Turns, and it speaks of normal damage alone.
