name: An odd adjustment of a defense goes against its owner
page: 54
kind: reading
ruling: adjustment-halving
rule: adjustment-powers
rules: [transfer]
summary: >-
  When an effect on a defense is halved, half a point goes against the character whose defense it is: a loss rounds
  up, and a gain down.
