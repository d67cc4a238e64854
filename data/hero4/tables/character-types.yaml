name: Character types
page: 11
columns:
  name: {label: Type}
  base: {label: Base points}
  most_disadvantages: {label: Disadvantages}
  most_per_category: {label: Of one kind}
  total: {label: Total}
note: An Incompetent Normal may have a lower base or total, and a High Powered Superhero more of everything.
rows:
  - {id: incompetent-normal, name: Incompetent Normal, base: -20, most_disadvantages: 25, most_per_category: 25, total: 0, heroic: true}
  - {id: normal, name: Normal, base: 0, most_disadvantages: 25, most_per_category: 25, total: 25, heroic: true}
  - {id: skilled-normal, name: Skilled Normal, base: 25, most_disadvantages: 25, most_per_category: 25, total: 50, heroic: true}
  - {id: competent-normal, name: Competent Normal, aliases: [Talented Normal], base: 50, most_disadvantages: 50, most_per_category: 25, total: 100, heroic: true}
  - {id: hero, name: Hero, base: 75, most_disadvantages: 75, most_per_category: 25, total: 150, heroic: true, inferred: [total]}
  - {id: superhero, name: Standard Superhero, aliases: [Superhero], base: 100, most_disadvantages: 150, most_per_category: 50, total: 250, heroic: false}
  - {id: high-powered-superhero, name: High Powered Superhero, base: 150, most_disadvantages: 225, most_per_category: 75, total: 375, heroic: false}
