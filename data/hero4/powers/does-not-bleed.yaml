name: Does Not Bleed
page: 180
aliases: ["Doesn't Bleed"]
category: special
duration: persistent
target: self
range: self
end: none
base: 15
example: Does Not Bleed
effects: {tags: [automaton]}
