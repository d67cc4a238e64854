name: Damage Reduction
page: 61
columns:
  name: {label: Damage Reduction}
  value: {label: Share removed}
rows:
  - {id: "25", name: 25%, value: 1/4}
  - {id: "50", name: 50%, value: 1/2}
  - {id: "75", name: 75%, value: 3/4}
