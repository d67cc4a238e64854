name: Base sizes
page: 187
columns:
  size: {label: Size}
  length: {label: Length, format: decimal}
  width: {label: Width, format: decimal}
  area: {label: Area}
  dcv: {label: DCV}
note: Length, width and area are in hexes.
rows:
  - {size: 0, length: 4, width: 2, area: 8, dcv: -4}
  - {size: 1, length: 5, width: 3, area: 15, dcv: -4}
  - {size: 2, length: 6.4, width: 3.2, area: 20, dcv: -5}
  - {size: 3, length: 8, width: 4, area: 32, dcv: -6}
  - {size: 4, length: 10, width: 5, area: 50, dcv: -6}
  - {size: 5, length: 12.5, width: 6.4, area: 80, dcv: -7}
  - {size: 6, length: 16, width: 8, area: 125, dcv: -8}
  - {size: 7, length: 20, width: 10, area: 200, dcv: -8}
  - {size: 8, length: 25, width: 12.5, area: 320, dcv: -9}
  - {size: 9, length: 32, width: 16, area: 500, dcv: -10}
  - {size: 10, length: 40, width: 20, area: 800, dcv: -10}
  - {size: 11, length: 50, width: 25, area: 1250, dcv: -11}
  - {size: 12, length: 64, width: 32, area: 2000, dcv: -12}
  - {size: 13, length: 80, width: 40, area: 3200, dcv: -12}
  - {size: 14, length: 100, width: 50, area: 5000, dcv: -13}
  - {size: 15, length: 125, width: 64, area: 8000, dcv: -14}
  - {size: 16, length: 160, width: 80, area: 12500, dcv: -14}
  - {size: 17, length: 200, width: 100, area: 20000, dcv: -15}
  - {size: 18, length: 250, width: 125, area: 32000, dcv: -16}
