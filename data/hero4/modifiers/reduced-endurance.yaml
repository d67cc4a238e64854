name: Reduced Endurance
page: 97
aliases: [Reduced END Cost]
kind: advantage
writes: "{level}"
parts:
  level:
    name: level
    shape: choice
    required: true
    standalone: true
    by_value: true
    grades:
      half: {name: Half END, value: 1/4, says: [½ END, ½ END Cost], effects: {end: half}}
      zero: {name: 0 END, value: 1/2, says: [0 END, 0 END Cost, no END, no END Cost], effects: {end: none}}
