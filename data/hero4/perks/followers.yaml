name: Follower
page: 43
aliases: [Sidekick]
subject: Who it is
writes: Follower
example: "Follower: Mechanic (50 base points, 25 Disadvantages)"
parts:
  base:
    name: base points
    shape: count
    least: 0
    required: true
    says: ["# base points", "# base", "# points", "built on # points"]
    help: Without the points from its Disadvantages.
  disadvantages:
    name: Its Disadvantages
    shape: count
    says: ["# Disadvantages", "# Disads", "# points of Disadvantages", "# points of Disads"]
  copies: {name: How many, shape: count, default: 1, says: ["x#", "# of them", "# copies"]}
shorthands:
  - {says: ["# Followers"], sets: {copies: "#"}, standalone: true}
