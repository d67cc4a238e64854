name: Scatter directions
page: 147
columns:
  face: {label: 1d6}
  name: {label: Lands}
rows:
  - {face: 1, name: Long, inferred: [name]}
  - {face: 2, name: Long and right, inferred: [name]}
  - {face: 3, name: Short and right, inferred: [name]}
  - {face: 4, name: Short, inferred: [name]}
  - {face: 5, name: Short and left, inferred: [name]}
  - {face: 6, name: Long and left, inferred: [name]}
