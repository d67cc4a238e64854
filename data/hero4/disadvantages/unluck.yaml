name: Unluck
page: 127
example: 2d6 Unluck
writes: "{dice} Unluck"
parts:
  dice:
    name: dice
    shape: choice
    required: true
    by_value: true
    grades:
      1d6: {name: 1d6, points: 5, says: [1d6, 1 dice, 1 levels]}
      2d6: {name: 2d6, points: 10, says: [2d6, 2 dice, 2 levels]}
      3d6: {name: 3d6, points: 15, says: [3d6, 3 dice, 3 levels]}
      4d6: {name: 4d6, points: 20, says: [4d6, 4 dice, 4 levels]}
      5d6: {name: 5d6, points: 25, says: [5d6, 5 dice, 5 levels]}
