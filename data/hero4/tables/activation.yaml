name: Activation Rolls
page: 102
columns:
  roll: {label: Roll, format: roll}
  value: {label: Limitation}
rows:
  - {roll: 8, value: -2}
  - {roll: 9, value: -1 1/2}
  - {roll: 10, value: -1 1/4}
  - {roll: 11, value: -1}
  - {roll: 12, value: -3/4}
  - {roll: 14, value: -1/2}
  - {roll: 15, value: -1/4}
