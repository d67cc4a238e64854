name: Favor
page: 43
aliases: [Favour]
roll: 14
subject: Who owes it
example: "Favor: The night editor"
parts:
  count: {name: Favors, shape: count, points: 1, default: 1, most: 99, by_value: true, says: ["x#"]}
  extra:
    name: Extra cost
    shape: count
    points: 1
    most: 99
    says: ["# extra points"]
    help: What the GM adds, in all, when someone powerful owes them.
