name: Optional time intervals
page: 140
columns:
  name: {label: Step}
  seconds: {label: Seconds}
rows:
  - {id: segment, name: 1 Segment, seconds: 1}
  - {id: phase, name: 1 Phase}
  - {id: turn, name: 1 Turn, seconds: 12}
  - {id: minute, name: 1 minute, seconds: 60, inferred: [name]}
  - {id: 5-minutes, name: 5 minutes, seconds: 300}
  - {id: 25-minutes, name: 25 minutes, seconds: 1500}
  - {id: 2-hours, name: 2 hours, seconds: 7200}
  - {id: 10-hours, name: 10 hours, seconds: 36000}
  - {id: 2-days, name: 2 days, seconds: 172800}
  - {id: 10-days, name: 10 days, seconds: 864000}
  - {id: 50-days, name: 50 days, seconds: 4320000, inferred: [name]}
  - {id: 250-days, name: 250 days, seconds: 21600000, inferred: [name]}
  - {id: 1250-days, name: "1,250 days", seconds: 108000000, inferred: [name]}
  - {id: 6250-days, name: "6,250 days", seconds: 540000000, inferred: [name]}
  - {id: 31250-days, name: "31,250 days", seconds: 2700000000, inferred: [name]}
  - {id: 156250-days, name: "156,250 days", seconds: 13500000000, inferred: [name]}
