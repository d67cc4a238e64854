name: Running
page: 83
aliases: [Run, Ground Movement]
category: movement
duration: constant
target: self
range: self
end: movement
example: +4" Running
parts:
  inches:
    name: extra inches
    shape: count
    points: figures/movement.running.points_per_inch
    starts_at: figures/movement.base_running
    heroic_maximum: figures/movement.running.heroic_maximum
    least: 0
    required: true
    says: ['+#"']
    ruling: inches-bought
    help: The inches bought, on top of those that everyone has.
  noncombat:
    name: noncombat multiple
    shape: doubling
    free: 2
    least: 2
    most: 1000000
    points: figures/movement.points_per_noncombat_doubling
    says: ["x# noncombat", "noncombat x#", "x# noncombat multiple", "x# noncombat movement", "x# noncombat velocity",
      "x# noncombat speed", "noncombat multiple x#", "x# non-combat", "non-combat x#", "x# non-combat multiple"]
  turn-mode: {name: Turn Mode, shape: flag, value: -1/4, says: [Turn Mode, has a Turn Mode]}
