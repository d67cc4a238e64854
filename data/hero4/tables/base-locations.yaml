name: Base locations
page: 188
columns:
  name: {label: Location}
  cost: {label: Cost}
  means: {label: What it means}
rows:
  - {id: city, name: City, cost: 0, means: "In the campaign's main city, within easy reach of friend and foe."}
  - {id: suburb, name: Suburb, cost: 5, means: Just outside it. Getting in or out takes a while.}
  - {id: distant, name: Distant, cost: 10, means: "Private and secure, but far from events without very fast transport."}
