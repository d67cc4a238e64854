name: Telepathy levels
page: 86
columns:
  margin: {label: Over EGO, format: signed}
  effect: {label: Reaches}
rows:
  - {margin: 0, effect: "Surface thoughts, to read or to send"}
  - {margin: 10, effect: "Deep and hidden thoughts"}
  - {margin: 20, effect: "Memories"}
  - {margin: 30, effect: "The subconscious"}
