name: Target sizes
page: 151
columns:
  name: {label: Size}
  doublings: {label: Doublings, format: signed}
rows:
  - {id: x32, name: ×32 human size, doublings: 5}
  - {id: x16, name: ×16 human size, doublings: 4}
  - {id: x8, name: ×8 (fills 4 hexes), doublings: 3}
  - {id: x4, name: ×4 (fills 2 hexes), doublings: 2}
  - {id: x2, name: ×2 (fills 1 hex), doublings: 1}
  - {id: half, name: ½ human size, doublings: -1}
  - {id: quarter, name: ¼ human size, doublings: -2}
  - {id: eighth, name: ⅛ human size, doublings: -3}
  - {id: sixteenth, name: 1/16 human size, doublings: -4}
