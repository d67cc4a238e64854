name: Between two sizes of Growth
page: 72
rules: [growth]
kind: silence
problem: >-
  Ten points into a step give half of its effects. The book shows this only for DCV and PER Rolls, and says nothing
  of five points.
decision: >-
  At 10 points into a step, height, width and reach are also midway between the rows. At 5 points they, DCV and PER
  Rolls stay as on the lower row.
reason: >-
  The half value is granted to all four effects, and only at the halfway mark.
