name: Most points from Disadvantages
kind: limit
order: 2
rule: character-types#limits
low: 0
high: 10000
summary: Disadvantages past this total earn nothing. Left empty, the character's type decides.
