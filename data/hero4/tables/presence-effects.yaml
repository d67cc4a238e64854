name: Presence Attack effects
page: 170
columns:
  margin: {label: Beats PRE or EGO by, format: signed}
  name: {label: Target is}
  effect: {label: Effect}
rows:
  - {margin: 0, name: Impressed, effect: Hesitates. The attacker may go first this Phase.}
  - margin: 10
    name: Very impressed
    phase_lost: 1/2
    effect: Hesitates, gets only a half Phase next Phase, and weighs the attacker's words with care.
  - margin: 20
    name: Awed
    phase_lost: 1
    dcv_factor: 1/2
    effect: Loses a full Phase, is at ½ DCV and might obey. A friend is inspired and follows into danger.
    ruling: presence-thresholds
    inferred: [margin]
  - margin: 30
    name: Cowed
    phase_lost: 1
    dcv_factor: 0
    effect: >-
      Is at DCV 0, almost always obeys, and may give up, flee or faint.
      A friend is inflamed and follows into any danger at all.
    ruling: presence-thresholds
    inferred: [margin]
