name: Time Chart
page: 140
columns:
  name: {label: Step}
  seconds: {label: Seconds}
note: A Phase's length depends on SPD. The seconds take a month as 30 days and a year as 365.
rows:
  - {id: segment, name: 1 Segment, seconds: 1}
  - {id: phase, name: 1 Phase}
  - {id: turn, name: 1 Turn (post-Segment 12), seconds: 12}
  - {id: minute, name: 1 minute, seconds: 60}
  - {id: 5-minutes, name: 5 minutes, seconds: 300}
  - {id: hour, name: 1 hour, seconds: 3600}
  - {id: 5-hours, name: 5 hours, seconds: 18000}
  - {id: day, name: 1 day, seconds: 86400}
  - {id: week, name: 1 week, seconds: 604800}
  - {id: month, name: 1 month, seconds: 2592000}
  - {id: season, name: 1 season (3 months), seconds: 7776000}
  - {id: year, name: 1 year, seconds: 31536000}
  - {id: 5-years, name: 5 years, seconds: 157680000}
  - {id: decade, name: 1 decade, seconds: 315360000}
  - {id: 5-decades, name: 5 decades, seconds: 1576800000}
  - {id: century, name: 1 century, seconds: 3153600000}
