name: Shrinking
page: 83
aliases: [Shrink]
category: size
duration: constant
target: self
range: self
end: points
minimum: 10
example: 2 levels of Shrinking
parts:
  levels: {name: levels, shape: count, points: 10, most: 30, required: true, says: ["# levels", "level #"]}
