name: CK
page: 27
aliases: [City Knowledge]
rule: knowledge#areas
group: Background
roll: 11
base: 2
per_level: 1
familiar: true
enhancer: traveler
subject: The city
example: "CK: Lisbon 12-"
parts:
  characteristic:
    name: basis
    shape: choice
    by_value: true
    grades:
      int: {name: INT-based, points: 1, says: [INT-based, INT, INT Roll]}
