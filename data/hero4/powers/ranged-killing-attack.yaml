name: Ranged Killing Attack
page: 75
aliases: [RKA, Killing Attack (Ranged), Ranged KA, Killing Attack (RKA)]
category: standard
duration: instant
target: dcv
range: ranged
end: points
damage: killing
minimum: 15
example: 2d6 RKA
parts:
  dice: {name: dice, shape: dice, points: 15, required: true}
  defense:
    name: kind of damage
    shape: choice
    grades:
      energy: {name: Energy, says: [vs. ED, energy]}
      physical: {name: Physical, says: [vs. PD, physical], effects: {tags: [physical]}}
