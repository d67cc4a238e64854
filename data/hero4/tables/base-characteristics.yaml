name: Base Characteristics
page: 187
columns:
  name: {label: Characteristic}
  starts: {label: Starts at}
  cost: {label: Cost of +1}
rows:
  - {id: size, name: Size, starts: 0, cost: 2}
  - {id: body, name: BODY, starts: 2, cost: 1}
  - {id: def, name: DEF, starts: 2, cost: 3}
