name: Power dice
columns:
  level: {label: Level}
  name: {label: Die}
rows:
  - {level: 1, id: d4, name: d4, sides: 4, inferred: [name]}
  - {level: 2, id: d6, name: d6, sides: 6}
  - {level: 3, id: d8, name: d8, sides: 8, inferred: [name]}
  - {level: 4, id: d10, name: d10, sides: 10}
  - {level: 5, id: d12, name: d12, sides: 12, inferred: [name]}
  - {level: 6, id: d20, name: d20, sides: 20, inferred: [name]}
