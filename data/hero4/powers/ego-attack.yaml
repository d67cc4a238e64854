name: Ego Attack
page: 65
aliases: [Ego Blast, Mental Blast, Mind Blast, Mental Attack]
category: mental
duration: instant
target: ecv
range: sight
end: points
minimum: 10
example: 4d6 Ego Attack
effects: {tags: [attack, stun-only]}
parts:
  dice: {name: dice, shape: dice, points: 10, required: true}
