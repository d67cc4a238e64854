name: Gliding
page: 72
aliases: [Glide]
category: movement
duration: persistent
target: self
range: self
end: none
minimum: 5
example: 10" Gliding
parts:
  inches: {name: inches, shape: count, points: 1, required: true, says: ['#"']}
  noncombat:
    name: noncombat multiple
    shape: doubling
    free: 2
    least: 2
    most: 1000000
    points: figures/movement.points_per_noncombat_doubling
    says: ["x# noncombat", "noncombat x#", "x# noncombat multiple", "x# noncombat movement", "x# noncombat velocity",
      "x# noncombat speed", "noncombat multiple x#", "x# non-combat", "non-combat x#", "x# non-combat multiple"]
