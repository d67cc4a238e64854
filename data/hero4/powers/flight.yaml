name: Flight
page: 70
aliases: [Fly, Flying]
category: movement
duration: constant
target: self
range: self
end: movement
minimum: 10
example: 15" Flight
parts:
  inches: {name: inches, shape: count, points: 2, required: true, says: ['#"']}
  noncombat:
    name: noncombat multiple
    shape: doubling
    free: 2
    least: 2
    most: 1000000
    points: figures/movement.points_per_noncombat_doubling
    says: ["x# noncombat", "noncombat x#", "x# noncombat multiple", "x# noncombat movement", "x# noncombat velocity",
      "x# noncombat speed", "noncombat multiple x#", "x# non-combat", "non-combat x#", "x# non-combat multiple"]
