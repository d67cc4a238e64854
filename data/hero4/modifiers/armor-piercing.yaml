name: Armor Piercing
page: 92
aliases: [AP, Armorpiercing]
kind: advantage
writes: "{levels} Armor Piercing"
parts:
  levels: {name: levels, shape: count, value: 1/2, default: 1, most: 20, by_value: true, says: ["x#", "# levels"]}
shorthands:
  - {says: [double], sets: {levels: 2}}
