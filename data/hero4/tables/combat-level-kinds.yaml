name: Kinds of Combat Level
page: 22
columns:
  cost: {label: Points}
  covers: {label: Works with}
rows:
  - {cost: 2, covers: "One attack, and only for OCV"}
  - {cost: 3, covers: "Three related maneuvers or attacks; if the GM agrees, a tight group of weapons"}
  - {cost: 5, covers: "One of: all hand-to-hand, all ranged, a related group of attacks, or DCV against everything"}
  - {cost: 8, covers: All combat}
