name: Desolidification
page: 62
aliases: [Desolid, Desol, Desolidify, Intangibility]
category: standard
duration: constant
target: self
range: self
end: points
base: 40
example: Desolidification (affected by sonic attacks)
subject: the attacks that still affect it
parts:
  mental:
    name: Immune to Mental Powers
    shape: flag
    points: 20
    says: [immune to Mental Powers, immune to mental attacks, immune to mental, not affected by Mental Powers,
      unaffected by Mental Powers, mental immunity]
  blocked:
    name: Cannot pass through solid objects
    shape: flag
    value: -1/2
    says: [Cannot Pass Through Solid Objects, cannot move through solid objects, cannot walk through solid objects,
      can't pass through solid objects, can't move through solid objects, can't walk through solid objects,
      not through solid objects, cannot pass through solids, not through solids, cannot pass through walls,
      cannot walk through walls, can't pass through walls, can't walk through walls, not through walls]
  astral:
    name: Leaves a body behind
    shape: flag
    value: -1
    says: [Leaves Body Behind, leaves physical body behind, leaves physical body, leaves body, body left behind, astral form]
