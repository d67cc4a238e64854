name: Superleap
page: 85
aliases: [Super Leap, Leaping, Leap]
category: movement
duration: constant
target: self
range: self
end: movement
minimum: 5
example: +15" Superleap
parts:
  inches: {name: inches, shape: count, points: 1, required: true, says: ['+#"']}
  noncombat:
    name: noncombat multiple
    shape: doubling
    free: 2
    least: 2
    most: 1000000
    points: figures/movement.points_per_noncombat_doubling
    says: ["x# noncombat", "noncombat x#", "x# noncombat multiple", "x# noncombat movement", "x# noncombat velocity",
      "x# noncombat speed", "noncombat multiple x#", "x# non-combat", "non-combat x#", "x# non-combat multiple", "x# distance"]
