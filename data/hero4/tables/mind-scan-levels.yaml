name: Mind Scan levels
page: 80
columns:
  margin: {label: Over EGO, format: signed}
  effect: {label: Gives}
rows:
  - {margin: 0, effect: "Direction; Mind Link and surface Telepathy"}
  - {margin: 10, effect: "Rough distance; any Mental Power"}
  - {margin: 20, effect: "Exact place; any attack that can reach"}
