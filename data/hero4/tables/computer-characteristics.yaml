name: Computer Characteristics
page: 181
columns:
  name: {label: Characteristic}
  starts: {label: Starts at}
  cost: {label: Cost of +1}
note: Only an AI has EGO.
rows:
  - {id: int, name: INT, starts: 10, cost: 1}
  - {id: ego, name: EGO, starts: 10, cost: 2}
  - {id: dex, name: DEX, starts: 10, cost: 3}
  - {id: spd, name: SPD, starts: 1 + DEX/10, cost: 10}
