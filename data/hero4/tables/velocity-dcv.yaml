name: Velocity DCV
page: 142
columns:
  most: {label: "Inches per Turn, up to", format: inches}
  dcv: {label: Base DCV}
rows:
  - {most: 32, dcv: 1}
  - {most: 64, dcv: 3}
  - {most: 125, dcv: 5}
  - {most: 250, dcv: 7}
  - {most: 500, dcv: 9}
  - {most: 1000, dcv: 11}
  - {most: 2000, dcv: 13}
  - {most: 4000, dcv: 15}
  - {most: 8000, dcv: 17}
  - {most: 16000, dcv: 19}
