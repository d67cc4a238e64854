name: Speed Chart
page: 139
columns:
  spd: {label: SPD}
  segments: {label: Acts on Segments}
rows:
  - {spd: 1, segments: [7]}
  - {spd: 2, segments: [6, 12]}
  - {spd: 3, segments: [4, 8, 12]}
  - {spd: 4, segments: [3, 6, 9, 12]}
  - {spd: 5, segments: [3, 5, 8, 10, 12]}
  - {spd: 6, segments: [2, 4, 6, 8, 10, 12]}
  - {spd: 7, segments: [2, 4, 6, 7, 9, 11, 12]}
  - {spd: 8, segments: [2, 3, 5, 6, 8, 9, 11, 12]}
  - {spd: 9, segments: [2, 3, 4, 6, 7, 8, 10, 11, 12]}
  - {spd: 10, segments: [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]}
  - {spd: 11, segments: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
  - {spd: 12, segments: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
