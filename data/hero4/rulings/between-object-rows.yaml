name: Masses and thicknesses between rows
page: 176
rules: [breaking-things]
kind: silence
problem: >-
  The tables of BODY by mass and by thickness list only doublings.
decision: >-
  Use the nearest row, and the lower of two that are equally near.
reason: >-
  The rows are round figures for an estimate: a person of 90 kg should have the BODY of a person.
