name: Luck
page: 49
example: 2d6 Luck
parts:
  dice: {name: dice, shape: dice, points: 5, required: true}
