name: PS
page: 35
aliases: [Professional Skill, Profession]
group: Background
roll: 11
base: 2
per_level: 1
familiar: true
enhancer: jack-of-all-trades
subject: The trade
example: "PS: Glassblower 12-"
parts:
  characteristic:
    name: basis
    shape: choice
    by_value: true
    grades:
      int: {name: INT-based, points: 1, says: [INT-based, INT, INT Roll]}
      dex: {name: DEX-based, points: 1, says: [DEX-based, DEX, DEX Roll]}
      pre: {name: PRE-based, points: 1, says: [PRE-based, PRE, PRE Roll]}
      str: {name: STR-based, points: 1, says: [STR-based, STR, STR Roll]}
      con: {name: CON-based, points: 1, says: [CON-based, CON, CON Roll]}
      ego: {name: EGO-based, points: 1, says: [EGO-based, EGO, EGO Roll]}
      body: {name: BODY-based, points: 1, says: [BODY-based, BODY, BODY Roll]}
      com: {name: COM-based, points: 1, says: [COM-based, COM, COM Roll]}
