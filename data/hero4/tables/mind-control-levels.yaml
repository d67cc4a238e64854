name: Mind Control levels
page: 78
columns:
  margin: {label: Over EGO, format: signed}
  effect: {label: The target does}
rows:
  - {margin: 0, effect: "What they were inclined to do"}
  - {margin: 10, effect: "What they would not mind doing"}
  - {margin: 20, effect: "What they would normally refuse"}
  - {margin: 30, effect: "What they violently oppose"}
