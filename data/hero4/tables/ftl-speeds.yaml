name: Faster-than-light speeds
page: 69
columns:
  speed: {label: Light years a year}
  period: {label: About one light year per}
rows:
  - {speed: 1}
  - {speed: 2}
  - {speed: 4, period: season, inferred: [period]}
  - {speed: 8}
  - {speed: 16, period: month, inferred: [period]}
  - {speed: 32}
  - {speed: 64, period: week, inferred: [period]}
  - {speed: 128}
  - {speed: 250}
  - {speed: 500, period: day, inferred: [period]}
  - {speed: 1000}
  - {speed: 2000}
  - {speed: 4000}
  - {speed: 8000, period: hour, inferred: [period]}
