name: A group of dimensions is +½
page: 97
kind: reading
ruling: transdimensional-group
rule: transdimensional
summary: A related group of dimensions is +½, as in the example.
changes:
  modifiers/transdimensional.parts.reach.grades.group.value: 1/2
  modifiers/transdimensional.parts.reach.grades.group.ruling: reading-transdimensional-group
