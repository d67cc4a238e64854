name: Noncombat speed halves the base CV
page: 146
kind: reading
ruling: halving-order
rule: combat-modifiers
rules: [combat-value]
summary: >-
  At noncombat speed, halve the base OCV and DCV first. Levels, maneuvers and modifiers then count in full. If
  anything else halves the value too, the usual order holds.
