name: Power Defense
page: 82
aliases: [Pow Def, PowD, Pwr Def]
category: special
duration: persistent
target: self
range: self
end: none
minimum: 5
example: 10 points Power Defense
effects: {tags: [defense]}
parts:
  points: {name: points, shape: count, points: 1, required: true, says: ["# points"]}
