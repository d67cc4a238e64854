name: Hardened
page: 95
aliases: [Hardened Defenses]
kind: advantage
writes: "{levels} Hardened"
effects: {tags: [hardened]}
parts:
  levels: {name: levels, shape: count, value: 1/4, default: 1, most: 20, by_value: true, says: ["x#", "# levels"]}
shorthands:
  - {says: ["x# Hardened"], sets: {levels: "#"}, standalone: true}
  - {says: [double, doubly, twice], sets: {levels: 2}}
  - {says: [triple], sets: {levels: 3}}
fits:
  - {needs: [defense, "power:entangle"], says: Hardened is for defenses.}
