name: Psychological Limitation
page: 123
aliases: [Psych Lim, Psych, Psychological, Psych Limitation]
subject: What drives you
example: "Psychological Limitation: Never backs down (Common, Strong)"
parts:
  frequency:
    name: how often it matters
    shape: choice
    required: true
    by_value: true
    grades:
      uncommon: {name: Uncommon, points: 5, says: [Uncommon, UC, Unc]}
      common: {name: Common, points: 10, says: [Common, C, Com]}
      very-common: {name: Very Common, points: 15, says: [Very Common, VC, V Com]}
  intensity:
    name: intensity
    shape: choice
    required: true
    by_value: true
    grades:
      moderate: {name: Moderate, says: [Moderate, M, Mod]}
      strong: {name: Strong, points: 5, says: [Strong, S, Str]}
      total: {name: Total, points: 10, says: [Total, T, Tot]}
