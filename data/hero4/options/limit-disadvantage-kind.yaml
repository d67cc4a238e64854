name: Most points from one kind of Disadvantage
kind: limit
order: 3
rule: character-types#limits
low: 0
high: 10000
summary: One kind earns no more than this. Left empty, the character's type decides.
