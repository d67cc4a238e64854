name: Ways of moving
page: 143
columns:
  name: {label: Mode}
  has_turn_mode: {label: Turn Mode}
  costs_end: {label: Costs the character END}
rows:
  - {id: running, name: Running, has_turn_mode: false, costs_end: true}
  - {id: swimming, name: Swimming, has_turn_mode: false, costs_end: true}
  - {id: flight, name: Flight, aliases: [flying], has_turn_mode: true, costs_end: true, dives: true, thrusts: true}
  - {id: gliding, name: Gliding, has_turn_mode: true, costs_end: false, dives: true}
  - {id: vehicle, name: Vehicle, has_turn_mode: true, costs_end: false}
