name: Flash
page: 70
aliases: [Flash Attack]
category: standard
duration: instant
target: dcv
range: ranged
end: points
minimum: 20
example: 3d6 Flash vs. Sight Group
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 10, required: true}
  senses: {name: senses, shape: senses, free: 1, points: 5, group_points: 10, default: normal-sight}
shorthands:
  - {says: [affects], sets: {}}
