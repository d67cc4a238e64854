name: Hero Point awards
columns:
  name: {label: For}
  points: {label: Hero Points, format: signed}
rows:
  - {id: finished, name: Finishing the adventure, points: 1}
  - {id: excellent-role-playing, name: Role-playing very well, points: 1}
  - {id: difficult, name: A hard adventure full of challenges, points: 1}
  - {id: heroic, name: Outstanding heroism or ingenuity, points: 1}
  - {id: complication, name: Bringing in one's own Complication to great effect, points: 1, ruling: ltl-complication-award}
  - {id: poor-role-playing, name: Role-playing badly, points: -1}
  - {id: unheroic, name: Unheroic conduct or neglect of a Motivation, points: -1}
