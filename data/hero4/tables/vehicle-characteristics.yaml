name: Vehicle Characteristics
page: 184
columns:
  name: {label: Characteristic}
  starts: {label: Starts at}
  cost: {label: Cost of +1}
rows:
  - {id: size, name: Size, starts: 0, cost: 5}
  - {id: str, name: STR, starts: By Size, cost: 1}
  - {id: body, name: BODY, starts: By Size, cost: 1}
  - {id: def, name: DEF, starts: 2, cost: 3}
  - {id: dex, name: DEX, starts: 10, cost: 3}
  - {id: spd, name: SPD, starts: 1 + DEX/10, cost: 10}
