name: Physical Limitation
page: 123
aliases: [Phys Lim, PhysLim, Phys, Phys Limitation, Physical Lim, Phys Limit]
subject: What you cannot do
example: "Physical Limitation: Mute (Frequently, Greatly)"
parts:
  occurs:
    name: frequency
    shape: choice
    required: true
    by_value: true
    grades:
      infrequently: {name: Infrequently, points: 5, says: [Infrequently, Infrequent, Infreq, Inf, I]}
      frequently: {name: Frequently, points: 10, says: [Frequently, Frequent, Freq, F]}
      always: {name: All the time, points: 15, says: [All the Time, Always, All, ATT]}
  impairs:
    name: impairment
    shape: choice
    required: true
    by_value: true
    grades:
      slightly: {name: Slightly, points: 0, says: [Slightly, Slight, Slightly Impairing, Slightly Limiting, S]}
      greatly: {name: Greatly, points: 5, says: [Greatly, Great, Greatly Impairing, Greatly Limiting, G]}
      fully: {name: Fully, points: 10, says: [Fully, Full, Fully Impairing, Fully Limiting, F]}
