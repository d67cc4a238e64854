name: Resistance
page: 50
aliases: [Resistance to Interrogation]
minimum: 3
example: Resistance (+4 to EGO Roll)
parts:
  bonus:
    name: Bonus to the EGO Roll
    shape: count
    points: 1
    default: 3
    most: 99
    by_value: true
    says: ["+# to EGO Roll", "+#", "# points"]
