name: Energy Blast
page: 65
aliases: [EB, Blast, Energy Attack]
category: standard
duration: instant
target: dcv
range: ranged
end: points
damage: normal
minimum: 10
example: 10d6 Energy Blast
parts:
  dice: {name: dice, shape: dice, points: 5, required: true}
  defense:
    name: kind of damage
    shape: choice
    grades:
      energy: {name: Energy, says: [vs. ED, energy]}
      physical: {name: Physical, says: [vs. PD, physical], effects: {tags: [physical]}}
  stun-only: {name: STUN only, shape: flag, effects: {tags: [stun-only]}}
