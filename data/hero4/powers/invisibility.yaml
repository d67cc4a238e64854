name: Invisibility
page: 74
aliases: [Invis]
category: standard
duration: constant
target: self
range: self
end: points
base: 20
minimum: 20
example: Invisibility to Sight Group, No Fringe
parts:
  senses: {name: senses, shape: senses, free: 1, points: 5, group_points: 10, default: normal-sight}
  no-fringe: {name: No Fringe, shape: flag, points: 10, says: [No Fringe, no fringe effect, without fringe, fringeless]}
