name: Cover
columns:
  name: {label: Cover}
  armor: {label: Armor, format: signed}
  examples: {label: Such as}
rows:
  - {id: soft, name: Soft cover, armor: 3, examples: "A bush, a slim pillar, an ally"}
  - {id: heavy, name: Heavy cover, armor: 6, examples: "A wall, a boulder"}
