name: Package Bonus
page: 129
aliases: [Package Deal Bonus, Pkg Bonus]
rule: package-deals#package-bonus
subject: Which package
example: "Package Bonus: River pilot (+2)"
parts:
  bonus:
    name: size
    shape: choice
    required: true
    by_value: true
    grades:
      "1": {name: "+1", points: 1}
      "2": {name: "+2", points: 2}
      "3": {name: "+3", points: 3}
