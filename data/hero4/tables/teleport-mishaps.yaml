name: Teleport mishaps
page: 144
columns:
  totals: {label: Total}
  count_dice: {label: Number of dice, format: d6}
  name: {label: Damage}
rows:
  - {id: stun-only, totals: 2-7, least: 2, count_dice: 3, name: STUN only, kind: normal}
  - {id: normal, totals: 8-11, least: 8, count_dice: 2, name: Normal, kind: normal}
  - id: killing
    totals: 12 or more
    least: 12
    count_dice: 1
    name: Killing
    kind: killing
    inferred: [totals]
    ruling: teleport-mishap-rows
