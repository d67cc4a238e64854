name: Cannot Be Stunned
page: 180
aliases: ["Can't Be Stunned"]
category: special
duration: persistent
target: self
range: self
end: none
base: 15
example: Cannot Be Stunned
effects: {tags: [automaton]}
