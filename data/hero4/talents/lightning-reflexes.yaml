name: Lightning Reflexes
option: house-lightning-reflexes
example: Lightning Reflexes (+2 DEX, costs 3)
writes: Lightning Reflexes
parts:
  bonus: {name: DEX for acting first, shape: count, required: true, most: 99, says: ["+# DEX", "+#"], help: Ask your GM.}
  price:
    name: Price from the GM
    shape: count
    points: 1
    required: true
    most: 99
    by_value: true
    says: ["costs #", "# points"]
    help: The guide gives no cost.
