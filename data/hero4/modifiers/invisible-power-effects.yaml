name: Invisible Power Effects
page: 96
aliases: [IPE, Fully Invisible, Invisible Effects, Invisible Power, Invisible SFX, Invisible FX, Invisible]
kind: advantage
parts:
  extent:
    name: Sense Groups
    shape: choice
    default: all
    by_value: true
    grades:
      one: {name: One Sense Group, value: 1/2, says: [one Sense Group, one sense, one group]}
      two: {name: Two Sense Groups, value: 3/4, says: [two Sense Groups, two senses, two groups]}
      all:
        name: Fully invisible
        value: 1
        says: [fully invisible, fully, full, all senses, all, all Sense Groups, three Sense Groups, completely, totally]
      sight: {name: Sight Group, value: 1/2, says: [Sight Group, sight, Sight Sense Group, normal sight]}
      hearing: {name: Hearing Group, value: 1/2, says: [Hearing Group, hearing, Hearing Sense Group, sound, silent]}
      radio: {name: Radio Group, value: 1/2, says: [Radio Group, radio, Radio Sense Group]}
      smell: {name: Smell Group, value: 1/2, says: [Smell Group, smell, Smell/Taste Group]}
      mental: {name: Mental Group, value: 1/2, says: [Mental Group, Mental Sense Group, Mental Awareness]}
      sight-and-hearing:
        name: Sight and Hearing Groups
        value: 3/4
        says: [Sight and Hearing Groups, sight and hearing, sight and sound, Sight Group and Hearing Group]
