name: Presence Attack modifiers
page: 170
columns:
  name: {label: Situation}
  dice: {label: Dice, format: signed-d6}
# Rows that share a scale are grades of one thing, so only one of them can apply.
rows:
  - {id: in-combat, name: In combat, dice: -1}
  - {id: disadvantage, name: At a disadvantage, dice: -1}
  - {id: surprise, name: Surprise, dice: 1}
  - {id: power, name: Shows a Power or better technology, dice: 1}
  - {id: skill, name: Makes a fitting PRE-based Skill Roll, dice: 1}
  - {id: weak-reputation, name: Weak reputation, dice: -1, scale: reputation}
  - {id: strong-reputation, name: Strong reputation, dice: 1, scale: reputation}
  - {id: violent, name: Violent action, dice: 1, scale: violence}
  - {id: extremely-violent, name: Extremely violent action, dice: 2, scale: violence}
  - {id: incredibly-violent, name: Incredibly violent action, dice: 3, scale: violence}
  - {id: good-soliloquy, name: Good soliloquy, dice: 1, scale: soliloquy}
  - {id: excellent-soliloquy, name: Excellent soliloquy, dice: 2, scale: soliloquy}
  - {id: incredible-soliloquy, name: Incredible soliloquy, dice: 3, scale: soliloquy}
  - {id: very-inappropriate-setting, name: Very inappropriate setting, dice: -2, scale: setting}
  - {id: inappropriate-setting, name: Inappropriate setting, dice: -1, scale: setting}
  - {id: appropriate-setting, name: Appropriate setting, dice: 1, scale: setting}
  - {id: very-appropriate-setting, name: Very appropriate setting, dice: 2, scale: setting}
  - {id: partial-retreat, name: Targets in partial retreat, dice: 2, scale: retreat}
  - {id: full-retreat, name: Targets in full retreat, dice: 4, scale: retreat}
  - {id: against-mood, name: Against the mood, dice: -1, scale: mood}
  - {id: well-against-mood, name: Well against the mood, dice: -2, scale: mood, inferred: [name]}
  - {id: wholly-against-mood, name: Wholly against the mood, dice: -3, scale: mood, inferred: [name]}
