name: Set alone halves DCV
kind: reading
ruling: house-set-dcv
rule: set
summary: A character who is Set is at ½ DCV, with or without a Brace.
changes:
  maneuvers/set.dcv_factor: 1/2
  maneuvers/set.dcv_ground: reading-house-set-dcv
