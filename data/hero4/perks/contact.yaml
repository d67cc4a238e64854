name: Contact
page: 43
roll: 11
base: 2
per_level: 1
familiar: true
enhancer: well-connected
subject: Who it is
example: "Contact: Harbor pilot 12-"
parts:
  useful:
    name: Exceptionally useful
    shape: choice
    by_value: true
    help: The GM may charge more for someone very well placed.
    grades:
      very: {name: Very useful, points: 1}
      extremely: {name: Extremely useful, points: 2}
      supremely: {name: Supremely useful, points: 3}
