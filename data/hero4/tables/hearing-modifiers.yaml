name: Hearing modifiers
page: 138
columns:
  name: {label: Situation}
  modifier: {label: PER, format: signed}
rows:
  - {id: listening, name: Listening (½ Phase), modifier: 1, group: Conditions, scale: attention}
  - {id: listening-closely, name: "Listening closely (1 Phase, ½ DCV)", modifier: 2, group: Conditions, scale: attention}
  - {id: microphone, name: Parabolic microphone, modifier: 4, group: Conditions}
  - {id: quiet, name: Quiet area, modifier: 3, group: Conditions, scale: background}
  - {id: noisy, name: Noisy area, modifier: -3, group: Conditions, scale: background}
  - {id: high-contrast, name: High-contrast sound, modifier: 1, group: Conditions}
  - {id: echoes, name: Echoes, modifier: 3, group: Conditions}
  - {id: echo-source, name: Finding an echo's source, modifier: -3, group: Conditions}
  - {id: downwind, name: Downwind, modifier: 1, group: Conditions, scale: wind}
  - {id: upwind, name: Upwind, modifier: -1, group: Conditions, scale: wind}
  - {id: fog, name: Fog, modifier: -1, group: Conditions}
  - {id: grenade, name: Grenade, modifier: 6, group: Sounds}
  - {id: rifle, name: Rifle, modifier: 5, group: Sounds}
  - {id: spaceship, name: Spaceship launch, modifier: 5, group: Sounds}
  - {id: submachine-gun, name: Submachine gun, modifier: 4, group: Sounds}
  - {id: pistol, name: Pistol, modifier: 3, group: Sounds}
  - {id: truck, name: Truck, modifier: 3, group: Sounds}
  - {id: whistle, name: Whistle, modifier: 3, group: Sounds}
  - {id: shout, name: Shout, modifier: 2, group: Sounds, scale: voice}
  - {id: loud-talk, name: Loud talk, modifier: 1, group: Sounds, scale: voice}
  - {id: hovercar, name: Hovercar, modifier: 1, group: Sounds}
  - {id: breaking-glass, name: Breaking glass, modifier: 1, group: Sounds}
  - {id: sneeze, name: Sneeze, modifier: 1, group: Sounds}
  - {id: running, name: 'Running (6" or more)', modifier: 1, group: Sounds, scale: pace}
  - {id: punch, name: Punch, modifier: 0, group: Sounds}
  - {id: falling-body, name: Falling body, modifier: 0, group: Sounds}
  - {id: door, name: Door opened, modifier: 0, group: Sounds, scale: door}
  - {id: fast-walk, name: 'Fast walk (3")', modifier: 0, group: Sounds, scale: pace}
  - {id: walk, name: 'Walk (2")', modifier: -1, group: Sounds, scale: pace}
  - {id: careful-walk, name: 'Careful walk (1")', modifier: -2, group: Sounds, scale: pace}
  - {id: slow-door, name: Door eased open (1 Phase), modifier: -2, group: Sounds, scale: door}
  - {id: whisper, name: Whisper, modifier: -3, group: Sounds, scale: voice}
