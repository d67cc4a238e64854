name: Skill Modifiers
page: 18
columns:
  name: {label: Situation}
  modifier: {label: Modifier}
rows:
  - {group: difficulty, name: Routine, modifier: +3 to +5}
  - {group: difficulty, name: Easy, modifier: +1 to +3}
  - {group: difficulty, name: Difficult, modifier: -1 to -3}
  - {group: difficulty, name: Extremely difficult, modifier: -3 to -5}
  - {group: difficulty, name: Sheer folly, modifier: -5 or worse}
  - {group: circumstances, name: You know the subject thoroughly, modifier: +1 to +3}
  - {group: circumstances, name: Good roleplaying, modifier: +1 to +3}
  - {group: circumstances, name: Good equipment, modifier: +1 to +3}
  - {group: circumstances, name: Excellent conditions, modifier: +1 to +3}
  - {group: circumstances, name: Poor conditions, modifier: -1 to -5}
  - {group: circumstances, name: A very strange subject, modifier: -1 to -5}
  - {group: circumstances, name: Needed equipment is missing, modifier: -1 to -5}
  - {group: circumstances, name: "In combat, with a Skill not meant for it", modifier: -1 to -3}
