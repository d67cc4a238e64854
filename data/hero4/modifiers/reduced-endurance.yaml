name: Reduced Endurance
page: 97
aliases: [Reduced END Cost, Red END]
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
      half: {name: Half END, value: 1/4, says: [½ END, ½ END Cost, x½ END, Costs ½ END], effects: {end: half}}
      zero:
        name: 0 END
        value: 1/2
        says: [0 END, 0 END Cost, no END, no END Cost, Costs no END, Costs 0 END]
        effects: {end: none}
shorthands:
  - {says: [half], sets: {level: half}}
  - {says: [zero], sets: {level: zero}}
fits:
  - {excludes: ["end:none"], says: This Power already costs no END.}
