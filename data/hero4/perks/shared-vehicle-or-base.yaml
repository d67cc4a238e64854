name: Share of a Vehicle or Base
page: 45
rule: vehicles-and-bases#sharing
aliases: [Base Contribution, Vehicle Contribution, Base Share, Vehicle Share]
subject: What it is
writes: Share of a Vehicle or Base
example: "Base Contribution: The old lighthouse (10 points)"
parts:
  points: {name: points paid, shape: count, points: 1, required: true, by_value: true, says: ["# points"]}
