name: Brick
page: 212
marks: [brick]
rule: strength-damage
definition: >-
  A character who relies above all on great STR.
