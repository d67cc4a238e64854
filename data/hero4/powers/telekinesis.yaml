name: Telekinesis
page: 86
aliases: [TK, Psychokinesis]
category: standard
duration: constant
target: dcv
range: ranged
end: points
minimum: 15
example: 20 STR Telekinesis
effects: {tags: [attack, physical]}
parts:
  str: {name: STR, shape: count, points: 3, per: 2, required: true, says: ["# STR", "STR #", "# Strength", "Strength #"]}
  fine: {name: Fine Manipulation, shape: flag, points: 10, says: [Fine Manipulation, fine work, fine control, fine manip]}
  whole:
    name: Affects all parts of the target
    shape: flag
    value: -1/4
    says: [Affects All Parts of Target, affects all parts, affects whole object, affects whole target,
      affects entire target, cannot squeeze or punch]
