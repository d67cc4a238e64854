name: The largest form is the second
page: 82
kind: reading
ruling: second-form
rule: multiform
rules: [duplication]
summary: >-
  The largest form pays the second form's rate, as in the Multiform example, wherever it is listed.
