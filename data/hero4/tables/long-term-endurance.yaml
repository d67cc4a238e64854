name: Long Term Endurance lost
page: 169
columns:
  ratio: {label: END per Turn is at least REC, format: times}
  lost: {label: LTE lost}
  period: {label: Every}
rows:
  - {ratio: 1/2, lost: 1, period: 5 minutes, turns: 25}
  - {ratio: 1, lost: 1, period: minute, turns: 5}
  - {ratio: 2, lost: 1, period: Turn, turns: 1}
  - {ratio: 3, lost: 2, period: Turn, turns: 1}
  - {ratio: 4, lost: 4, period: Turn, turns: 1}
  - {ratio: 5, lost: 8, period: Turn, turns: 1}
