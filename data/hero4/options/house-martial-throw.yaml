name: Martial Throw
kind: house
source: Combat and You
rule: martial-throw
book: >-
  A Martial Throw is +1 DCV.
summary: >-
  A Martial Throw is +0 DCV.
changes:
  maneuvers/martial-throw.house: true
  maneuvers/martial-throw.dcv: 0
