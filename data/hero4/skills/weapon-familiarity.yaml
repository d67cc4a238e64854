name: WF
page: 40
aliases: [Weapon Familiarity, Weapon Familiarities, Weapon Fam]
group: Combat
subject: Groups that the book does not list
example: "WF: Small Arms, Swords"
# A group outside any category names its heading in `help`.
parts:
  common-melee-weapons:
    name: Common Melee Weapons
    shape: flag
    points: 2
    says: [Common Melee Weapons, Common Melee, Melee Weapons, all Common Melee Weapons]
    covers: [unarmed-combat, clubs, axes, pole-arms, swords, two-handed-weapons]
  unarmed-combat: {name: Unarmed Combat, shape: flag, points: 0, says: [Unarmed Combat, Unarmed, Bare Hands, Barehanded]}
  clubs: {name: Clubs, shape: flag, points: 0, says: [Clubs, Billyclub]}
  axes: {name: "Axes, Maces and Picks", shape: flag, points: 1, says: [Axes Maces and Picks, Axes, Maces, Picks, Maces and Picks]}
  pole-arms: {name: Pole Arms, shape: flag, points: 1, says: [Pole Arms, Polearms, Spears]}
  swords: {name: Swords, shape: flag, points: 1, says: [Swords, Blades, Fencing Weapons]}
  two-handed-weapons: {name: Two-handed Weapons, shape: flag, points: 1}
  flails: {name: Flails, shape: flag, points: 1, help: Uncommon Melee Weapons}
  lances: {name: Lances, shape: flag, points: 1, help: Uncommon Melee Weapons}
  quarterstaff: {name: Quarterstaff, shape: flag, points: 1, says: [Quarterstaff, Staff, Staves], help: Uncommon Melee Weapons}
  whip: {name: Whip, shape: flag, points: 1, help: Uncommon Melee Weapons}
  common-missile-weapons:
    name: Common Missile Weapons
    shape: flag
    points: 2
    says: [Common Missile Weapons, Common Missile, Missile Weapons]
    covers: [bows, crossbows, javelins, thrown-knives-and-axes]
  bows: {name: Bows, shape: flag, points: 1}
  crossbows: {name: Crossbows, shape: flag, points: 1}
  javelins: {name: Javelins, shape: flag, points: 1}
  thrown-knives-and-axes: {name: Thrown Knives and Axes, shape: flag, points: 1, says: [Thrown Knives and Axes, Thrown Knives, Thrown Axes]}
  sling: {name: Sling, shape: flag, points: 1, help: Uncommon Missile Weapons}
  staff-sling: {name: Staff Sling, shape: flag, points: 1, help: Uncommon Missile Weapons}
  small-arms:
    name: Small Arms
    shape: flag
    points: 2
    says: [Small Arms, all Small Arms]
    covers: [early-firearms, pistols, submachine-guns, rifles, autofire-weapons, shoulder-arms]
  early-firearms: {name: Early Firearms, shape: flag, points: 1, says: [Early Firearms, Arquebus, Blunderbuss]}
  pistols: {name: Pistols, shape: flag, points: 1, says: [Pistols, Handguns]}
  submachine-guns: {name: Submachine Guns, shape: flag, points: 1, says: [Submachine Guns, SMG, SMGs]}
  rifles: {name: Rifles, shape: flag, points: 1}
  autofire-weapons: {name: Autofire Weapons, shape: flag, points: 1}
  shoulder-arms: {name: Shoulder Arms, shape: flag, points: 1, says: [Shoulder Arms, Shotguns]}
  flamethrowers: {name: Flamethrowers, shape: flag, points: 1, help: Uncommon Weapons}
  grenade-launchers: {name: Grenade Launchers, shape: flag, points: 1, help: Uncommon Weapons}
  heavy-machine-guns: {name: Heavy Machine Guns, shape: flag, points: 1, help: Uncommon Weapons}
  rocket-launchers: {name: Rocket Launchers, shape: flag, points: 1, help: Uncommon Weapons}
  man-guided-missiles: {name: Man-guided Missiles, shape: flag, points: 1, help: Uncommon Weapons}
  vehicle-weapons: {name: Vehicle Weapons, shape: flag, points: 1, help: Heavy Weapons}
  emplaced-weapons: {name: Emplaced Weapons, shape: flag, points: 1, help: Heavy Weapons}
  ship-to-ship: {name: Ship-to-ship, shape: flag, points: 1, says: [Ship-to-ship, Ship-to-ship Weapons], help: Heavy Weapons}
  other: {name: Other groups, shape: count, points: 1, most: 20, by_value: true, says: ["# other groups", "# groups", "# weapon groups"]}
