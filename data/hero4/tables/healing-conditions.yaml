name: Healing conditions
page: 167
columns:
  name: {label: The patient}
  time: {label: Time to heal, format: times}
rows:
  - {id: hospital, name: Has hospital care, time: 1/2}
  - {id: active, name: "Keeps active: fights, runs or travels", time: 2}
  - {id: poor, name: "Lives in filth, cold or heat", time: 2}
  - {id: serious, name: Has an impairing or disabling wound (GM's choice), time: 2}
