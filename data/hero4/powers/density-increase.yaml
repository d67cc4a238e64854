name: Density Increase
page: 62
aliases: [DI, Increased Density, Density, Density Inc]
category: standard
duration: constant
target: self
range: self
end: points
minimum: 10
example: 4 levels of Density Increase
parts:
  levels: {name: levels, shape: count, points: 5, most: 60, required: true, says: ["# levels", "level #"]}
