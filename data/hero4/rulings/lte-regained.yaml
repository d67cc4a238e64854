name: How much Long Term Endurance comes back
page: 169
rules: [long-term-endurance]
kind: slip
problem: >-
  The rule gives back REC per period, but its example gives back one point more.
decision: >-
  A character regains REC per period.
reason: >-
  The rule outranks its example.
