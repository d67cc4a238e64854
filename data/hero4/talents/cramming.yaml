name: Cramming
page: 47
example: Cramming
parts:
  count: {name: Skills at once, shape: count, points: 5, default: 1, most: 99, by_value: true, says: ["x#", "# Skills"]}
