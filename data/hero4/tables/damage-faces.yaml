name: BODY of each normal die
page: 159
columns:
  face: {label: Face}
  body: {label: BODY}
  half_body: {label: BODY on a half die}
rows:
  - {face: 1, body: 0, half_body: 0}
  - {face: 2, body: 1, half_body: 0}
  - {face: 3, body: 1, half_body: 0}
  - {face: 4, body: 1, half_body: 1}
  - {face: 5, body: 1, half_body: 1}
  - {face: 6, body: 2, half_body: 1}
