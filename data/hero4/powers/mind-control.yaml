name: Mind Control
page: 78
aliases: [Mental Control]
category: mental
duration: instant
target: ecv
range: sight
end: points
minimum: 10
example: 12d6 Mind Control, Telepathic
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 5, required: true}
  telepathic:
    name: Telepathic
    shape: flag
    value: 1/4
    says: [Telepathic, Telepathic Contact, Telepathic Command, Telepathic Communication, Telepathic Orders]
  single-command:
    name: Single Command
    shape: flag
    value: -1/2
    says: [Single Command, One Command, One Command Only, Only One Command, Single Command Only, Only a Single Command]
