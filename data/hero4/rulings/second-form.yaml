name: Which form is the second
page: 82
kind: two-readings
rules: [multiform, duplication]
problem: The second form costs twice as much for its points as later ones, but nothing says which form must be second.
decision: It is the first one that you list. The GM may ask you to list the largest first.
reason: >-
  The Multiform example prices its forms in the order that they are bought. Its second form is also its largest, but no
  rule requires that.
