name: Science
page: 37
aliases: [SS, SC, Sci, Science Skill]
group: Background
roll: 11
base: 2
per_level: 1
familiar: true
enhancer: scientist
subject: The science
example: "Science: Optics 12-"
parts:
  characteristic:
    name: basis
    shape: choice
    by_value: true
    grades:
      int: {name: INT-based, points: 1, says: [INT-based, INT, INT Roll]}
