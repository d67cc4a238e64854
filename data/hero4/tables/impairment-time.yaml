name: Impairment time
page: 164
columns:
  face: {label: 1d6}
  result: {label: Lasts}
rows:
  - {face: 1, result: 1 Turn}
  - {face: 2, result: 1 minute}
  - {face: 3, result: 5 minutes}
  - {face: 4, result: 1 hour}
  - {face: 5, result: 5 hours}
  - {face: 6, result: 1 day}
