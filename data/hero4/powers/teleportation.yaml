name: Teleportation
page: 87
aliases: [Teleport, Tport, T-port, TP]
category: movement
duration: constant
target: self
range: self
end: movement
minimum: 20
example: 15" Teleportation, x2 mass
parts:
  inches: {name: inches, shape: count, points: 2, required: true, says: ['#"']}
  noncombat:
    name: noncombat multiple
    shape: doubling
    free: 1
    least: 2
    most: 1000000
    points: figures/movement.points_per_noncombat_doubling
    says: ["x# noncombat", "noncombat x#", "x# noncombat multiple", "x# noncombat movement", "x# noncombat velocity",
      "x# noncombat speed", "noncombat multiple x#", "x# non-combat", "non-combat x#", "x# non-combat multiple", "x# distance", "x# range"]
  mass:
    name: mass multiple
    shape: doubling
    free: 1
    least: 2
    most: 1000000
    points: 5
    says: ["x# mass", "mass x#", "x# increased mass", "x# weight"]
  fixed:
    name: fixed locations
    shape: count
    points: 1
    says: ["# fixed locations", "# memorized locations", "# fixed", "# locations"]
  floating:
    name: floating locations
    shape: count
    points: 5
    says: ["# floating locations", "# floating fixed locations", "# floating"]
shorthands:
  - {says: [fixed location], sets: {fixed: 1}}
  - {says: [floating location], sets: {floating: 1}}
