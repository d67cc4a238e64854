name: Base location modifiers
page: 188
columns:
  name: {label: Modifier}
  cost: {label: Cost, format: signed}
  means: {label: What it means}
rows:
  - {id: on-water, name: Floating in water, cost: 5, means: "A ship or raft, open to waves and storms."}
  - {id: wilderness, name: Deep wilderness, cost: 5, means: "Ice cap, jungle or peak. It may need Life Support."}
  - {id: in-air, name: Floating in air, cost: 10, means: It hangs in one place. One that travels is a vehicle.}
  - {id: underwater, name: Underwater, cost: 15, means: "Safe from most weather, but not from sea life."}
  - {id: underground, name: Underground, cost: 20, means: Very secure.}
  - {id: space, name: In space, cost: 25, means: "Coming and going takes a ship, a teleporter or great toughness."}
