name: Ranged Killing Attack
page: 75
aliases: [RKA, Killing Attack (Ranged), Ranged KA, KA (Ranged), Killing Attack (RKA), Ranged Killing]
category: standard
duration: instant
target: dcv
range: ranged
end: points
damage: killing
minimum: 15
example: 2d6 RKA
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 15, required: true}
  defense:
    name: kind of damage
    shape: choice
    grades:
      energy: {name: Energy, says: [vs. ED, energy, energy damage, Energy Defense]}
      physical: {name: Physical, says: [vs. PD, physical, physical damage, Physical Defense], effects: {tags: [physical]}}
