name: Height and mass by level of Shrinking
page: 84
columns:
  levels: {label: Levels}
  meters: {label: Height (m)}
  kg: {label: Mass (kg)}
rows:
  - {levels: 1, meters: 1, kg: 25/2}
  - {levels: 2, meters: 1/2, kg: 8/5}
  - {levels: 3, meters: 1/4, kg: 1/5}
  - {levels: 4, meters: 1/8, kg: 1/40}
  - {levels: 5, meters: 64/1000, kg: 32/10000}
  - {levels: 6, meters: 32/1000, kg: 4/10000}
