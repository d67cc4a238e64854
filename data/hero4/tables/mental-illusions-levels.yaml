name: Mental Illusions levels
page: 76
columns:
  margin: {label: Over EGO, format: signed}
  effect: {label: The illusion}
rows:
  - {margin: 0, effect: "Changes how things look"}
  - {margin: 10, effect: "Makes major changes to the scene"}
  - {margin: 20, effect: "Replaces the whole scene"}
  - {margin: 30, effect: "Cuts the target off from the real world"}
