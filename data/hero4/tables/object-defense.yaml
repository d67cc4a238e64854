name: Object Defense Table
page: 178
columns:
  name: {label: Substance}
  defense: {label: DEF}
  group: {label: Kind}
rows:
  - {id: thin-board, name: Thin board, group: Wood, defense: 2}
  - {id: plywood, name: Plywood, group: Wood, defense: 3}
  - {id: heavy-wood, name: Heavy wood, group: Wood, defense: 4}
  - {id: very-heavy-wood, name: Very heavy wood, group: Wood, defense: 5}
  - {id: sheet-metal, name: Sheet metal, group: Metal, defense: 4}
  - {id: chain-or-heavy-tube, name: Chain or heavy tube, group: Metal, defense: 5}
  - {id: heavy-bar, name: Heavy bar, group: Metal, defense: 6}
  - {id: plate, name: Plate, group: Metal, defense: 7}
  - {id: casting, name: Casting, group: Metal, defense: 8}
  - {id: hardened-casting, name: Hardened casting, group: Metal, defense: 9}
  - {id: light-armor, name: Light armor, group: Metal, defense: 10}
  - {id: medium-armor, name: Medium armor, group: Metal, defense: 13}
  - {id: vault-doors, name: Vault doors, group: Metal, defense: 16}
  - {id: heavy-armor, name: Heavy armor, group: Metal, defense: 19}
  - {id: brick, name: Brick, group: Stone, defense: 5}
  - {id: concrete, name: Concrete, group: Stone, defense: 6}
  - {id: reinforced-brick, name: Reinforced brick, group: Stone, defense: 7}
  - {id: reinforced-concrete, name: Reinforced concrete, group: Stone, defense: 8}
  - {id: light-plastic, name: Light plastic, group: Plastic, defense: 1}
  - {id: plastic-castings, name: Plastic castings, group: Plastic, defense: 2}
  - {id: light-fiberglass, name: Light fiberglass, group: Plastic, defense: 4}
  - {id: heavy-fiberglass, name: Heavy fiberglass, group: Plastic, defense: 6}
  - {id: armored-plastics, name: Armored plastics, group: Plastic, defense: 8}
