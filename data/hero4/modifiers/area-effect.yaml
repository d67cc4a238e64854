name: Area Effect
page: 90
aliases: [AE, AoE, Area Affect, Area Effect Attack]
kind: advantage
effects: {target: hex, tags: [area]}
parts:
  shape:
    name: shape
    shape: choice
    default: unstated
    by_value: true
    grades:
      one-hex: {name: One Hex, value: 1/2, says: [One Hex, Hex, single hex]}
      radius: {name: Radius, value: 1, says: [Radius, circle, sphere, rad]}
      cone: {name: Cone, value: 1}
      line: {name: Line, value: 1}
      any: {name: Any Area, value: 1, says: [Any Area, Any, any shape, any hexes]}
      unstated: {name: Shape not stated, value: 1, says: [shape not stated]}
  multiple:
    name: size multiple
    shape: doubling
    free: 1
    least: 2
    most: 1048576
    value: 1/4
    by_value: true
    says: ["x# size", "x#", "x# area", "x# length", "x# hexes", "size x#"]
  targets:
    name: choice of targets
    shape: choice
    grades:
      selective: {name: Selective, value: 1/4, says: [Selective, Selective Target, Selective Targeting]}
      nonselective:
        name: Nonselective
        value: -1/4
        says: [Nonselective, Nonselective Target, Non-selective, Non-selective Target]
  size:
    name: stated size
    shape: count
    most: 99999999
    says: ['stated size #"', '#"', '#" long']
    help: Only checked against the size that the points give.
shorthands:
  - {says: ["x# radius"], sets: {shape: radius, multiple: "#"}}
  - {says: ["double radius"], sets: {shape: radius, multiple: 2}}
  - {says: [double area, double length, double size, doubled], sets: {multiple: 2}}
  - {says: ["any # hexes", "any area # hexes"], sets: {shape: any, size: "#"}}
  - {says: [One Hex, One Hex Area], sets: {shape: one-hex}, standalone: true}
