name: Changes to an Experience award
page: 206
columns:
  name: {label: How it went}
  points: {label: Points, format: signed}
  optional: {label: Optional}
rows:
  - {id: difficult, name: It was difficult, points: 1, optional: false}
  - {id: outnumbered, name: Badly outnumbered, points: 1, optional: false}
  - {id: clever, name: Clever or subtle play or good role-playing, points: 1, optional: true}
  - {id: mystery, name: A mystery solved, points: 1, optional: true}
  - {id: success, name: A triumph, points: 1, optional: true, scale: outcome}
  - {id: poor-roleplaying, name: Very poor role-playing, points: -1, optional: true}
  - {id: failure, name: A disaster, points: -1, optional: true, scale: outcome}
