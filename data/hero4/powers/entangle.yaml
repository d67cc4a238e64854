name: Entangle
page: 67
aliases: [Entanglement]
category: standard
duration: instant
target: dcv
range: ranged
end: points
minimum: 10
example: 5d6 Entangle
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 10, required: true}
  senses: {name: senses stopped, shape: senses, points: 5, group_points: 10}
  attacks:
    name: attacks from outside
    shape: choice
    grades:
      both:
        name: Both take damage
        value: 1/4
        says: [Entangle and Character Both Take Damage, both take damage, character and Entangle both take damage,
          Entangle and target both take damage, both damaged, Entangle and character take damage]
      transparent:
        name: Takes no damage
        value: 1/2
        says: [Takes No Damage From Attacks, takes no damage, Entangle takes no damage,
          Entangle takes no damage from attacks, transparent to attacks, transparent to damage, transparent]
  backlash: {name: Backlash, shape: flag, value: 1/2}
  no-defense: {name: No DEF, shape: flag, value: -1 1/2, says: [No DEF, 0 DEF, DEF 0]}
  one-body: {name: 1 BODY, shape: flag, value: -1/2, says: [1 BODY, only 1 BODY, 1 BODY only, brittle]}
  defense:
    name: DEF
    shape: count
    restates: dice
    says: ["DEF #", "# DEF"]
    help: It comes with the dice, 1 for each, and cannot be bought apart.
shorthands:
  - {says: [stops, blocks, impervious to, opaque to], sets: {}}
