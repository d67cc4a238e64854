name: Mental Defense
page: 76
aliases: [Ego Defense, MD, MDef]
category: special
duration: persistent
target: self
range: self
end: none
minimum: 5
example: 10 points Mental Defense
effects: {tags: [defense]}
parts:
  points: {name: points, shape: count, points: 1, required: true, says: ["# points"]}
