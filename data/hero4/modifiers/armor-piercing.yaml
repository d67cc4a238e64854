name: Armor Piercing
page: 92
aliases: [AP, Armorpiercing]
kind: advantage
writes: "{levels} Armor Piercing"
effects: {tags: [armor-piercing, alters-damage]}
parts:
  levels: {name: levels, shape: count, value: 1/2, default: 1, most: 20, by_value: true, says: ["x#", "# levels"]}
shorthands:
  - {says: ["x# Armor Piercing"], sets: {levels: "#"}, standalone: true}
  - {says: [double, twice], sets: {levels: 2}}
  - {says: [triple], sets: {levels: 3}}
fits:
  - needs: [attack, "power:teleportation"]
    says: Armor Piercing is for attacks and Teleportation.
  - {excludes: [nnd], says: An NND meets no defense for Armor Piercing to halve.}
