name: Stretching
page: 84
aliases: [Stretch]
category: standard
duration: constant
target: self
range: self
end: points
minimum: 10
example: 4" Stretching
parts:
  inches: {name: inches, shape: count, points: 5, required: true, says: ['#"', "# hexes"]}
