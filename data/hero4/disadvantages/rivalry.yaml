name: Rivalry
page: 125
aliases: [Rival]
subject: With whom
example: "Rivalry: The night editor (Professional, Superior)"
parts:
  contest:
    name: kind of rivalry
    shape: choice
    required: true
    by_value: true
    grades:
      professional: {name: Professional, points: 5, says: [Professional, Prof, Pro]}
      romantic: {name: Romantic, points: 5, says: [Romantic, Rom]}
      both: {name: Professional and romantic, points: 10, says: [Professional and Romantic, Romantic and Professional, Both]}
  superior:
    name: The rival is better placed
    shape: flag
    points: 5
    by_value: true
    says: [Superior, Superior position, Rival is Superior, Rival is in Superior position, Superior rank]
  pc: {name: The rival is a PC, shape: flag, points: 5, by_value: true, says: [PC, Rival is PC, PC Rival, Player Character]}
