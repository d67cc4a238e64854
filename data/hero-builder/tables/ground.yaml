name: The cost of a space
columns:
  name: {label: Going, link: rule}
  cost: {label: Movement for each space}
rows:
  - {id: open, name: Open ground, cost: 1, rule: hb-movement}
  - {id: difficult, name: Difficult terrain, cost: 2, rule: hb-difficult-terrain}
  - {id: difficult-athletics, name: "Difficult terrain, Athletics made", cost: 1, rule: hb-difficult-terrain}
  - {id: climbing, name: Climbing, cost: 2, rule: "hb-climbing-swimming-flying#climbing"}
  - {id: climbing-gear, name: Climbing with gear, cost: 1, rule: "hb-climbing-swimming-flying#climbing"}
  - {id: swimming, name: Swimming, cost: 2, rule: "hb-climbing-swimming-flying#swimming"}
