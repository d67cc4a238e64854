name: Combat Luck
option: house-combat-luck
example: Combat Luck (2 PD, 2 ED, costs 6)
writes: Combat Luck
parts:
  pd: {name: Resistant PD, shape: count, required: true, most: 99, says: ["# PD", "# rPD"], help: Ask your GM.}
  ed: {name: Resistant ED, shape: count, required: true, most: 99, says: ["# ED", "# rED"], help: Ask your GM.}
  price:
    name: Price from the GM
    shape: count
    points: 1
    required: true
    most: 99
    by_value: true
    says: ["costs #", "# points"]
    help: The guide gives no cost.
