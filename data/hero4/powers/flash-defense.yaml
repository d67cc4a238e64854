name: Flash Defense
page: 70
aliases: [FD, FlashD]
category: special
duration: persistent
target: self
range: self
end: none
minimum: 5
example: Flash Defense 5 (Sight Group)
effects: {tags: [defense]}
parts:
  points: {name: points, shape: count, points: 1, required: true, says: ["# points"]}
  group:
    name: Sense Group
    shape: choice
    grades:
      sight: {name: Sight, says: [Sight Group, Sight Sense Group, Sight, vision, visual, normal sight]}
      hearing: {name: Hearing, says: [Hearing Group, Hearing Sense Group, Hearing, sound, normal hearing]}
      radio: {name: Radio, says: [Radio Group, Radio Sense Group, Radio]}
      smell: {name: Smell/Taste, says: [Smell/Taste Group, Smell/Taste Sense Group, Smell/Taste, Smell Group, smell, taste]}
      unusual: {name: Unusual, says: [Unusual Group, Unusual Sense Group, Unusual, Unusual Senses]}
      mental: {name: Mental, says: [Mental Group, Mental Sense Group, Mental]}
