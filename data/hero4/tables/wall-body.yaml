name: Wall BODY
page: 178
columns:
  mm: {label: Thickness (mm)}
  wood: {label: Wood}
  stone: {label: Stone}
  metal: {label: Metal}
  plastic: {label: Plastic}
rows:
  - {mm: 4, metal: 1, plastic: 1}
  - {mm: 8, wood: 1, metal: 3, plastic: 3}
  - {mm: 16, wood: 2, metal: 5, plastic: 4}
  - {mm: 32, wood: 3, stone: 1, metal: 7, plastic: 6}
  - {mm: 64, wood: 4, stone: 3, metal: 9, plastic: 7}
  - {mm: 125, wood: 5, stone: 5, metal: 11, plastic: 9}
  - {mm: 250, wood: 6, stone: 7, metal: 13, plastic: 10}
  - {mm: 500, wood: 7, stone: 9, metal: 15, plastic: 12}
  - {mm: 1000, wood: 8, stone: 11, metal: 17, plastic: 13}
  - {mm: 2000, wood: 9, stone: 13, metal: 19, plastic: 15}
