name: Pump House Nine
page: 187
order: 12
group: Vehicles and bases
role: Hidden headquarters
kind: base
points: 120
about:
  background: A waterworks station that a clerical error struck from the city's maps. The brass engines still turn.
  personality: Warm, damp and never quite silent.
  tactics: Relies on not being found. If it is, the team holds the engine hall and keeps prisoners in the valve room.
characteristics: {size: 10, body: 8, def: 8}
lines:
  - "Base Location: Under the river park (city, underground)"
  - "Reinforcement: Valve room (+6 DEF, +4 BODY)"
  - "High Range Radio Hearing, OIF, Immobile"
  - "Life Support (self-contained breathing)"
  - Concealment 13-
  - Criminology
  - Mechanics
  - Paramedic
  - "DNPC: The old caretaker (Normal, 8-)"
