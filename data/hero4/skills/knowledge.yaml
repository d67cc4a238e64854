name: KS
page: 27
aliases: [Knowledge Skill, Knowledge]
group: Background
roll: 11
base: 2
per_level: 1
familiar: true
enhancer: scholar
subject: The field
example: "KS: Maritime Law 12-"
parts:
  characteristic:
    name: basis
    shape: choice
    by_value: true
    grades:
      int: {name: INT-based, points: 1, says: [INT-based, INT, INT Roll]}
