name: Charges
page: 103
columns:
  most: {label: "Charges, up to"}
  value: {label: Value, format: signed}
rows:
  - {most: 1, value: -2}
  - {most: 2, value: -1 1/2}
  - {most: 3, value: -1 1/4}
  - {most: 4, value: -1}
  - {most: 6, value: -3/4}
  - {most: 8, value: -1/2}
  - {most: 12, value: -1/4}
  - {most: 16, value: 0}
  - {most: 32, value: 1/4}
  - {most: 64, value: 1/2}
  - {most: 125, value: 3/4}
  - {most: 250, value: 1}
