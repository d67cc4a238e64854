name: Distinctive Features
page: 121
aliases: [DF, Dist Feat, Dist Features, Distinctive Looks]
subject: What stands out
example: "Distinctive Features: Brass skin (Concealable, Major Reaction)"
parts:
  concealability:
    name: concealability
    shape: choice
    required: true
    by_value: true
    grades:
      easy: {name: Easily concealable, points: 5, says: [Easily Concealable, Easily Concealed, Easily Conc, Easily Con, Easily, Easy, EC]}
      concealable: {name: Concealable, points: 10, says: [Concealable, Concealable with effort, Concealable with Disguise, Conc, Con, C]}
      not: {name: Not concealable, points: 15, says: [Not Concealable, Unconcealable, Non-concealable, Not Conc, Not Con, NC]}
  reaction:
    name: reaction
    shape: choice
    default: "noticed"
    by_value: true
    grades:
      noticed: {name: Noticed and recognized, points: 0, says: [Noticed, Noticeable, Noticed and Recognizable, Recognizable, Minor, N]}
      major: {name: Major reaction or prejudice, points: 5, says: [Major Reaction, Major, Maj, Always Noticed, Prejudice,
        Causes Major Reaction, Major Prejudice]}
      extreme: {name: Extreme reaction, points: 10, says: [Extreme Reaction, Extreme, Ext, Causes Extreme Reaction]}
