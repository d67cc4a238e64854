name: Clairsentience
page: 60
aliases: [Clairvoyance]
category: standard
duration: constant
target: hex
range: ranged
end: points
base: 20
example: Clairsentience (normal sight, normal hearing)
parts:
  senses: {name: senses, shape: senses, free: 1, points: 5, group_points: 10, default: normal-sight}
  future:
    name: Precognition
    shape: flag
    points: 20
    standalone: true
    says: [Precognition, Precog, see the future, see into the future, Precognitive]
  past:
    name: Retrocognition
    shape: flag
    points: 20
    standalone: true
    says: [Retrocognition, Retrocog, Postcognition, see the past, see into the past, Retrocognitive]
  dimensions:
    name: Other dimensions
    shape: flag
    points: 20
    says: [other dimensions, see other dimensions, see into other dimensions, into other dimensions,
      related group of dimensions, dimensional]
  range:
    name: range multiple
    shape: doubling
    free: 1
    least: 2
    most: 1000000000
    points: 5
    effects: {range_times: 2}
    says: ["x# range", "range x#", "x# maximum range", "x# max range"]
shorthands:
  - {says: [future], sets: {future: true}}
  - {says: [past], sets: {past: true}}
  - {says: [double range], sets: {range: 2}}
  - {says: [Clairaudience], sets: {senses: normal-hearing}, standalone: true}
