name: Weapon Element
page: 30
aliases: [Use Art with, Extra Weapons, Martial Arts Weapon Group]
rule: martial-arts#weapons
group: Martial Arts
subject: Groups that the book does not list
example: "Weapon Element: Swords"
parts:
  unarmed-combat: {name: Unarmed Combat, shape: flag, points: &each figures/maneuver-details.martial_weapon_group_cost, says: [Unarmed Combat, Unarmed, Bare Hands, Barehanded]}
  clubs: {name: Clubs, shape: flag, points: *each, says: [Clubs, Billyclub]}
  axes: {name: "Axes, Maces and Picks", shape: flag, points: *each, says: [Axes Maces and Picks, Axes, Maces, Picks, Maces and Picks]}
  pole-arms: {name: Pole Arms, shape: flag, points: *each, says: [Pole Arms, Polearms, Spears]}
  swords: {name: Swords, shape: flag, points: *each, says: [Swords, Blades, Fencing Weapons]}
  two-handed-weapons: {name: Two-handed Weapons, shape: flag, points: *each}
  flails: {name: Flails, shape: flag, points: *each}
  lances: {name: Lances, shape: flag, points: *each}
  quarterstaff: {name: Quarterstaff, shape: flag, points: *each, says: [Quarterstaff, Staff, Staves]}
  whip: {name: Whip, shape: flag, points: *each}
  other: {name: Other groups, shape: count, points: *each, most: 20, by_value: true, says: ["# other groups", "# groups", "# weapon groups"]}
