name: Extra-Dimensional Movement
page: 68
aliases: [EDM, XDM, Extradimensional Movement, Extra-Dimensional Travel, Extra-Dim Movement, X-Dim Movement, Dimensional Travel]
category: standard
duration: constant
target: self
range: self
end: points
base: 20
example: Extra-Dimensional Movement (related group of dimensions)
parts:
  reach:
    name: destinations
    shape: choice
    grades:
      one: {name: One place, says: [one dimension, single dimension, one location, single location, one other dimension, one date]}
      group:
        name: A related group
        points: 10
        says: [related group of dimensions, related group, related dimensions, group of dimensions, group of dates, related group of dates]
      any: {name: Anywhere, points: 20, says: [any dimension, all dimensions, any location in any dimension, any date]}
  time: {name: Through time, shape: flag, points: 20, says: [through time, travel through time]}
  mass:
    name: mass multiple
    shape: doubling
    free: 1
    least: 2
    most: 1000000
    points: 5
    says: ["x# mass", "mass x#", "x# increased mass", "x# weight"]
shorthands:
  - {says: [Time Travel], sets: {time: true}, standalone: true}
  - {says: [any time], sets: {time: true, reach: any}}
