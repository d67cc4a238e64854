name: A disabled torso
page: 164
aliases: [Chest Disabling]
columns:
  face: {label: 1d6}
  result: {label: Lasting harm}
rows:
  - {face: 1, result: -1d6 STR}
  - {face: 2, result: -1d6 CON}
  - {face: 3, result: -½d6 BODY}
  - {face: 4, result: -½d6 REC}
  - {face: 5, result: -2d6 END}
  - {face: 6, result: -1d6 STUN}
