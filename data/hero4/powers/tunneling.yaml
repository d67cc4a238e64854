name: Tunneling
page: 89
aliases: [Tunnelling, Tunnel, Burrowing]
category: movement
duration: constant
target: self
range: self
end: movement
minimum: 20
example: Tunneling 4" through DEF 8
parts:
  inches: {name: inches, shape: count, points: 5, required: true, says: ['#"']}
  extra-defense: {name: further DEF, shape: count, points: 3, signed: true, says: ["+# DEF"]}
  defense:
    name: DEF tunneled through
    shape: count
    points: 3
    free: inches
    says: ["through DEF #", "through # DEF", "DEF #", "# DEF", "through DEF # material", "through # DEF material"]
    help: The total. Each inch brings one DEF with it.
  fills-in:
    name: Fills in behind
    shape: flag
    points: 10
    says: [fills in behind, fills in, fills in tunnel, fills in tunnel behind, can fill in, can fill in behind,
      can fill in tunnel, closes tunnel, closes behind, closes tunnel behind]
  noncombat:
    name: noncombat multiple
    shape: doubling
    free: 2
    least: 2
    most: 1000000
    points: figures/movement.points_per_noncombat_doubling
    says: ["x# noncombat", "noncombat x#", "x# noncombat multiple", "x# noncombat movement", "x# noncombat velocity",
      "x# noncombat speed", "noncombat multiple x#", "x# non-combat", "non-combat x#", "x# non-combat multiple"]
