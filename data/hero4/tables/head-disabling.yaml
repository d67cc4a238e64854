name: A disabled head
page: 164
columns:
  face: {label: 1d6}
  result: {label: Lasting harm}
rows:
  - {face: 1, result: -1d6 EGO}
  - {face: 2, result: "-1d6 INT, as lost memory or speech"}
  - {face: 3, result: -1d6 COM}
  - {face: 4, result: "-½d6 to PER Rolls, as damaged sight or hearing"}
  - {face: 5, result: -½d6 to every Skill Roll}
  - {face: 6, result: "A paralyzed limb, treated as disabled"}
