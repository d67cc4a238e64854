name: Damage Ratings
columns:
  name: {label: Damage Rating}
  pr: {label: PR cost}
rows:
  - {id: 1d4, name: 1d4, pr: 2, aliases: [d4]}
  - {id: 1d6, name: 1d6, pr: 3, aliases: [d6]}
  - {id: 1d8, name: 1d8, pr: 4, aliases: [d8]}
  - {id: 1d10, name: 1d10, pr: 5, aliases: [d10]}
  - {id: 1d12, name: 1d12, pr: 6, aliases: [d12]}
  - {id: 1d6-1d8, name: 1d6+1d8, pr: 7, aliases: [d6+d8]}
  - {id: 2d8, name: 2d8, pr: 8}
  - {id: 1d8-1d10, name: 1d8+1d10, pr: 9, aliases: [d8+d10]}
  - {id: 1d20, name: 1d20, pr: 10, aliases: [d20]}
