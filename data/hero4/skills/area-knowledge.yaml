name: AK
page: 27
aliases: [Area Knowledge]
rule: knowledge#areas
group: Background
roll: 11
base: 2
per_level: 1
familiar: true
enhancer: traveler
subject: The area
example: "AK: The Andes 12-"
parts:
  characteristic:
    name: basis
    shape: choice
    by_value: true
    grades:
      int: {name: INT-based, points: 1, says: [INT-based, INT, INT Roll]}
