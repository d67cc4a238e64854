name: Action Phase table
page: 141
columns:
  name: {label: Action, link: rule}
  time: {label: Takes}
rows:
  - {id: attack, name: An attack or other maneuver, time: "½ Phase, last", rule: combat-maneuvers}
  - {id: grab, name: "Grab, with a squeeze or throw", time: "½ Phase, last", rule: grab}
  - {id: haymaker, name: Haymaker, time: "½ Phase, last; lands at the end of the next Segment", rule: haymaker}
  - {id: missile-deflection, name: Missile Deflection, time: "½ Phase, last"}
  - {id: half-move, name: Half move, time: ½ Phase, rule: combat-movement}
  - {id: find-weakness, name: Find Weakness, time: ½ Phase}
  - {id: draw-weapon, name: Draw a weapon, time: ½ Phase}
  - {id: ready-grenade, name: Ready a grenade, time: ½ Phase}
  - {id: open-door, name: Open a door, time: ½ Phase}
  - {id: start-vehicle, name: Start a vehicle, time: ½ Phase}
  - {id: full-move, name: Full move, time: 1 Phase, rule: combat-movement}
  - {id: move-by, name: Move By, time: '1 Phase, moving at least 1"', rule: move-by}
  - {id: move-through, name: Move Through, time: '1 Phase, moving at least 1"', rule: move-through}
  - {id: set, name: "Set, with or without a Brace", time: 1 Phase, rule: set}
  - {id: recovery, name: Take a Recovery, time: 1 Phase, rule: recovery}
  - {id: recover-from-stunned, name: Recover from being Stunned, time: 1 Phase, rule: stunning}
  - {id: change-clothes, name: Change clothes, time: 1 Phase}
  - {id: brace, name: Brace, time: 0 Phase, rule: brace}
  - {id: switch-power, name: Turn a Power on or off, time: 0 Phase}
  - {id: shift-multipower, name: Shift a Multipower, time: 0 Phase}
  - {id: presence-attack, name: Presence Attack, time: No time, rule: presence-attacks}
  - {id: soliloquy, name: "Speak, even a soliloquy", time: No time}
  - {id: called-roll, name: A roll that the GM calls for, time: No time}
  - {id: skill-roll, name: Skill Roll, time: Varies}
