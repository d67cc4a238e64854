name: Telepathy
page: 86
aliases: [Mind Reading]
category: mental
duration: instant
target: ecv
range: sight
end: points
minimum: 10
example: 10d6 Telepathy
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 5, required: true}
