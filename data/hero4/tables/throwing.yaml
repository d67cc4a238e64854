name: Throwing Table
page: 174
columns:
  extra: {label: Extra STR}
  running: {label: Running, format: inches}
  standing: {label: Standing, format: inches}
  prone: {label: Prone, format: inches}
rows:
  - {extra: 0, running: 0, standing: 0, prone: 0}
  - {extra: 3, running: 2, standing: 1, prone: 1/2}
  - {extra: 5, running: 4, standing: 2, prone: 1}
  - {extra: 8, running: 6, standing: 3, prone: 1 1/2}
  - {extra: 10, running: 8, standing: 4, prone: 2}
  - {extra: 13, running: 10, standing: 5, prone: 2 1/2}
  - {extra: 15, running: 12, standing: 6, prone: 3}
  - {extra: 18, running: 14, standing: 7, prone: 3 1/2}
  - {extra: 20, running: 16, standing: 8, prone: 4}
  - {extra: 23, running: 18, standing: 9, prone: 4 1/2}
  - {extra: 25, running: 20, standing: 10, prone: 5}
  - {extra: 28, running: 22, standing: 11, prone: 5 1/2}
  - {extra: 30, running: 24, standing: 12, prone: 6}
  - {extra: 35, running: 28, standing: 14, prone: 7}
  - {extra: 40, running: 32, standing: 16, prone: 8}
  - {extra: 45, running: 36, standing: 18, prone: 9}
  - {extra: 50, running: 40, standing: 20, prone: 10}
  - {extra: 55, running: 44, standing: 22, prone: 11}
  - {extra: 60, running: 48, standing: 24, prone: 12}
  - {extra: 65, running: 52, standing: 26, prone: 13}
  - {extra: 70, running: 56, standing: 28, prone: 14}
  - {extra: 75, running: 60, standing: 30, prone: 15}
  - {extra: 80, running: 64, standing: 32, prone: 16}
  - {extra: 85, running: 68, standing: 34, prone: 17}
  - {extra: 90, running: 72, standing: 36, prone: 18}
  - {extra: 95, running: 76, standing: 38, prone: 19}
  - {extra: 100, running: 80, standing: 40, prone: 20}
