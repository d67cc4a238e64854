name: Growth
page: 72
aliases: [Grow]
category: size
duration: constant
target: self
range: self
end: points
minimum: 5
example: 3 levels of Growth
parts:
  levels: {name: levels, shape: count, points: 5, most: 60, required: true, says: ["# levels", "level #", "x# levels"]}
