name: Accidental Change
page: 118
aliases: [Acc Change, Accidental Chg]
subject: What sets it off
example: "Accidental Change: Drenched (Uncommon, 11-)"
parts:
  frequency:
    name: circumstance
    shape: choice
    required: true
    by_value: true
    grades:
      uncommon: {name: Uncommon, points: 5, says: [Uncommon, UC, Unc, Uncom, U, Infrequent, Uncommon circumstance, Uncommon situation]}
      common: {name: Common, points: 10, says: [Common, C, Com, Common circumstance, Common situation]}
      very-common: {name: Very Common, points: 15, says: [Very Common, VC, V Com, VCom, V Common, Very Com,
        Very Common circumstance, Very Common situation]}
  roll:
    name: chance to change
    shape: choice
    required: true
    by_value: true
    grades:
      "8": {name: 8-, points: 0, says: [8-, 8 or less]}
      "11": {name: 11-, points: 5, says: [11-, 11 or less]}
      "14": {name: 14-, points: 10, says: [14-, 14 or less]}
