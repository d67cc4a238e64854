name: Mental Illusions
page: 76
aliases: [Mind Illusions]
category: mental
duration: instant
target: ecv
range: sight
end: points
minimum: 10
example: 10d6 Mental Illusions
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 5, required: true}
