name: Base points
kind: limit
order: 1
rule: character-types
low: -100
high: 10000
summary: Each character starts with these points, before Disadvantages and Experience.
