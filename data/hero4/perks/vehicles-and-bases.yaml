name: Vehicle or Base
page: 45
subject: What it is
writes: "{kind}"
example: "Vehicle: Hover bike (85 points)"
parts:
  base:
    name: points
    shape: count
    least: 0
    required: true
    says: ["# points", "# base points", "# vehicle points", "built on # points"]
    help: Without the points from its Disadvantages.
  kind:
    name: kind
    shape: choice
    standalone: true
    required: true
    grades:
      vehicle: {name: Vehicle}
      base: {name: Base, says: [Base, Headquarters, HQ]}
  disadvantages:
    name: Its Disadvantages
    shape: count
    says: ["# Disadvantages", "# Disads", "# points of Disadvantages", "# points of Disads"]
  copies: {name: How many, shape: count, default: 1, says: ["x#", "# of them", "# copies"]}
