name: Hand-to-Hand Killing Attack
page: 74
aliases: [HKA, Killing Attack (Hand-to-Hand), Killing Attack (HKA), Killing Attack (HTH), HTH Killing Attack,
  H-to-H Killing Attack, Hand Killing Attack, Hand-to-Hand KA, HTH KA, KA (HTH), HTH Killing, Hand-to-Hand Killing]
category: standard
duration: instant
target: dcv
range: none
end: points
damage: killing
minimum: 15
example: 2d6 HKA
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 15, required: true}
  defense:
    name: kind of damage
    shape: choice
    grades:
      energy: {name: Energy, says: [vs. ED, energy, energy damage, Energy Defense]}
      physical: {name: Physical, says: [vs. PD, physical, physical damage, Physical Defense], effects: {tags: [physical]}}
