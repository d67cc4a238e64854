name: Gun malfunctions
page: 198
columns:
  name: {label: Problem}
  clean: {label: Attack Roll}
  dirty: {label: If neglected}
rows:
  - {id: misfire, name: Misfire, clean: "18", dirty: 17-18}
  - {id: jam, name: Jam, clean: "17", dirty: "16"}
  - {id: runaway, name: Runaway, clean: "16", dirty: "15"}
