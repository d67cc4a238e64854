name: Power Skill
page: 110
subjects: [Magic Skill]
rule: requires-a-skill-roll
group: General
roll: 11
base: 3
per_level: 2
subject: Its name, such as Magic
example: "Power Skill: Magic (INT-based)"
parts:
  characteristic:
    name: basis
    shape: choice
    grades:
      int: {name: INT-based, says: [INT-based, INT, INT Roll]}
      ego: {name: EGO-based, says: [EGO-based, EGO, EGO Roll]}
      dex: {name: DEX-based, says: [DEX-based, DEX, DEX Roll]}
      pre: {name: PRE-based, says: [PRE-based, PRE, PRE Roll]}
      str: {name: STR-based, says: [STR-based, STR, STR Roll]}
      con: {name: CON-based, says: [CON-based, CON, CON Roll]}
      body: {name: BODY-based, says: [BODY-based, BODY, BODY Roll]}
      com: {name: COM-based, says: [COM-based, COM, COM Roll]}
