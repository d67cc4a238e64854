name: Psychological Limitation
page: 123
aliases: [Psych Lim, PsychLim, Psych, Psychological, Psych Limitation, Psychological Lim, Psych Limit, Psy Lim]
subject: What drives you
subjects: [CVK, CAK, Code against Killing]
example: "Psychological Limitation: Never backs down (Common, Strong)"
parts:
  frequency:
    name: situation
    shape: choice
    required: true
    by_value: true
    grades:
      uncommon: {name: Uncommon, points: 5, says: [Uncommon, UC, Unc, Uncom, U, Infrequent, Uncommon circumstance, Uncommon situation]}
      common: {name: Common, points: 10, says: [Common, C, Com, Common circumstance, Common situation]}
      very-common: {name: Very Common, points: 15, says: [Very Common, VC, V Com, VCom, V Common, Very Com,
        Very Common circumstance, Very Common situation]}
  intensity:
    name: intensity
    shape: choice
    required: true
    by_value: true
    grades:
      moderate: {name: Moderate, points: 0, says: [Moderate, M, Mod, Moderate commitment, Moderate reaction]}
      strong: {name: Strong, points: 5, says: [Strong, S, Str, Strong commitment, Strong reaction]}
      total: {name: Total, points: 10, says: [Total, T, Tot, Total commitment, Total reaction]}
