name: Shape Shift
page: 83
aliases: [Shapeshift, Shapeshifting, Shape Shifting, Shapechange, Shape Change]
category: standard
duration: constant
target: self
range: self
end: points
base: 10
minimum: 10
example: Shape Shift (limited group of shapes)
subject: the shapes that it gives
parts:
  shapes:
    name: choice of shapes
    shape: choice
    default: one
    grades:
      one: {name: One shape, says: [one shape, one form, single shape, single form, one other shape, single other form]}
      group:
        name: A limited group
        points: 10
        says: [limited group of shapes, limited group, limited group of forms, group of shapes, group of forms,
          limited shapes, limited forms, "any * shape", "any * form", "any *"]
      any:
        name: Any shape
        points: 20
        ruling: shape-shift-any-cost
        says: [any shape, any form, any shape or form, any other shape, any shape of the same mass,
          any form of the same mass, anything, any]
