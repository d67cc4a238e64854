name: Mass by doublings
page: 62
columns:
  doublings: {label: Doublings}
  kg: {label: Mass (kg)}
rows:
  - {doublings: 0, kg: 100}
  - {doublings: 1, kg: 200}
  - {doublings: 2, kg: 400}
  - {doublings: 3, kg: 800}
  - {doublings: 4, kg: 1600}
  - {doublings: 5, kg: 3200}
  - {doublings: 6, kg: 6400}
  - {doublings: 7, kg: 12500}
  - {doublings: 8, kg: 25000}
  - {doublings: 9, kg: 50000}
  - {doublings: 10, kg: 100000}
  - {doublings: 11, kg: 200000}
  - {doublings: 12, kg: 400000}
  - {doublings: 13, kg: 800000}
  - {doublings: 14, kg: 1600000}
  - {doublings: 15, kg: 3200000}
