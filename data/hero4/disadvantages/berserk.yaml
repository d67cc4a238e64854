name: Berserk
page: 119
aliases: [Berserk if, Goes Berserk, Berzerk]
subject: What sets it off
example: "Berserk: Wounded (Common, 11-, recover 11-)"
writes: "{enraged}"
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
    name: chance to go Berserk
    shape: choice
    required: true
    by_value: true
    grades:
      "8": {name: 8-, points: 0, says: [8-, 8 or less, go 8-, goes 8-, go Berserk 8-, go 8 or less]}
      "11": {name: 11-, points: 5, says: [11-, 11 or less, go 11-, goes 11-, go Berserk 11-, go 11 or less]}
      "14": {name: 14-, points: 10, says: [14-, 14 or less, go 14-, goes 14-, go Berserk 14-, go 14 or less]}
  recover:
    name: chance to recover
    shape: choice
    required: true
    by_value: true
    grades:
      "14": {name: 14-, points: 0, says: [recover 14-, rec 14-, recovery 14-, recover 14 or less, 14-, 14 or less]}
      "11": {name: 11-, points: 5, says: [recover 11-, rec 11-, recovery 11-, recover 11 or less, 11-, 11 or less]}
      "8": {name: 8-, points: 10, says: [recover 8-, rec 8-, recovery 8-, recover 8 or less, 8-, 8 or less]}
  enraged:
    name: Enraged only
    shape: flag
    times: 1/2
    standalone: true
    ruling: halved-disadvantages
    says: [Enraged, Enraged if, Enraged by, Enraged only]
