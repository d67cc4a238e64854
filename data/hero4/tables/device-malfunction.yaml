name: Device malfunction
page: 178
columns:
  name: {label: BODY lost}
  roll: {label: Works on, format: roll}
rows:
  - {name: Under a quarter, under: 1/4, roll: 14}
  - {name: A quarter to a half, up_to: 1/2, roll: 11}
  - {name: Over a half, up_to: 1, roll: 8}
