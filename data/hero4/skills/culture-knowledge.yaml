name: CuK
page: 27
aliases: [Culture Knowledge, Cultural Knowledge]
rule: knowledge
group: Background
roll: 11
base: 2
per_level: 1
familiar: true
enhancer: traveler
subject: A culture known at first hand
example: "CuK: Tuareg 12-"
parts:
  characteristic:
    name: basis
    shape: choice
    by_value: true
    grades:
      int: {name: INT-based, points: 1, says: [INT-based, INT, INT Roll]}
