name: Encumbrance and STR
page: 150
columns:
  least_str: {label: STR from}
  factor: {label: END cost times, format: times}
  change: {label: Then, format: signed}
rows:
  - {least_str: 0, factor: 2, change: 0}
  - {least_str: 5, factor: 1 1/2, change: 0}
  - {least_str: 10, factor: 1, change: 0}
  - {least_str: 15, factor: 1, change: -1}
  - {least_str: 20, factor: 1, change: -2}
  - {least_str: 25, factor: 1, change: -3}
  - {least_str: 30, factor: 1, change: -4}
  - {least_str: 35, factor: 1, change: -5}
