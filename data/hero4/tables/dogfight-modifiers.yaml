name: Piloting Roll modifiers
page: 193
columns:
  name: {label: Situation}
  modifier: {label: Roll, format: signed}
rows:
  - {id: side-on, name: Was the side-on attacker last Turn, modifier: 1}
  - {id: tail-chase, name: Was the attacker in a tail chase last Turn, modifier: 2}
  - {id: surprising, name: Surprising the other pilot, modifier: 1}
  - {id: escaping, name: Trying to Escape, modifier: -2}
  - {id: eluded, name: The other pilot has just won an Escape, modifier: -2}
