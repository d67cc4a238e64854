name: Dependent NPC
page: 120
aliases: [DNPC, Dependant NPC]
subject: Who
example: "DNPC: Landlord (Normal, 11-)"
writes: DNPC
parts:
  competence:
    name: competence
    shape: choice
    required: true
    by_value: true
    grades:
      incompetent: {name: Incompetent, points: 10, says: [Incompetent, Inc, Incomp, Incompetent person, Incompetent Normal]}
      normal: {name: Normal, points: 5, says: [Normal, Norm, Normal person]}
      less: {name: Slightly less powerful, points: 0, says: [Slightly Less Powerful, Less Powerful, Slightly Less, Less Pow, Less,
        Slightly Less Powerful than PC, Less Powerful than PC]}
      as: {name: As powerful, points: -5, says: [As Powerful, As Pow, AsPow, As, As Powerful as PC]}
  roll:
    name: appearance
    shape: choice
    required: true
    by_value: true
    grades:
      "8": {name: 8- (infrequently), points: 5, says: [8-, 8 or less, Infrequently, Infrequent]}
      "11": {name: 11- (occasionally), points: 10, says: [11-, 11 or less, Occasionally, Occasional]}
      "14": {name: 14- (frequently), points: 15, says: [14-, 14 or less, Frequently, Frequent]}
  useful:
    name: Useful noncombat position or Skills
    shape: flag
    points: -5
    by_value: true
    says: [Useful Skills, Useful, Useful position, has Useful Skills, Useful noncombat Skills, Useful noncombat position,
      Useful noncombat position or Skills, Useful non-combat Skills, Useful non-combat position]
