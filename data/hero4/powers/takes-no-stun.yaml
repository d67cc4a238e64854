name: Takes No STUN
page: 180
category: special
duration: persistent
target: self
range: self
end: none
base: 45
example: Takes No STUN
effects: {tags: [automaton]}
parts:
  keeps-abilities:
    name: Loses no abilities
    shape: flag
    points: 15
    says: [loses no abilities, keeps abilities, only takes BODY, takes only BODY]
