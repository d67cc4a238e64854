name: Energy Blast
page: 65
aliases: [EB, Blast, Energy Attack, E-Blast, Energy Bolt]
category: standard
duration: instant
target: dcv
range: ranged
end: points
damage: normal
minimum: 10
example: 10d6 Energy Blast
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 5, required: true}
  defense:
    name: kind of damage
    shape: choice
    grades:
      energy: {name: Energy, says: [vs. ED, energy, energy damage, Energy Defense]}
      physical: {name: Physical, says: [vs. PD, physical, physical damage, Physical Defense], effects: {tags: [physical]}}
  stun-only: {name: STUN only, shape: flag, says: [STUN only, only STUN, does no BODY, no BODY], effects: {tags: [stun-only]}}
