name: What a long vest and cap cover
page: 205
rules: [building-armor]
kind: two-readings
problem: >-
  They cover locations 10-13 in the rules for building armor, but 5 and 10-13 under Sectional Defenses.
decision: >-
  They cover 5 and 10-13.
reason: >-
  Both tables name a cap, and only location 5 puts it on the head.
