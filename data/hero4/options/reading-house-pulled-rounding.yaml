name: A house-rule pulled punch counts full steps
kind: reading
ruling: house-pulled-rounding
rule: pulling-a-punch
summary: Only each full 5 Damage Classes cost 1 OCV.
changes:
  maneuvers/pulling-a-punch.whole_class_steps: true
