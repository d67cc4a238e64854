name: Vehicle movement
page: 186
columns:
  name: {label: Mode}
  free: {label: Free, format: inches}
rows:
  - {id: running, name: Ground, free: 6}
  - {id: flight, name: Flight, free: 0}
  - {id: swimming, name: Swimming, free: 2}
  - {id: gliding, name: Gliding, free: 0}
  - {id: superleap, name: Superleap, free: 0}
  - {id: swinging, name: Swinging, free: 0}
  - {id: teleportation, name: Teleportation, free: 0}
  - {id: tunneling, name: Tunneling, free: 0}
