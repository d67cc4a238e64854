name: Most Active Points
kind: limit
order: 4
rule: character-points
low: 0
high: 10000
summary: No one Power, in a framework or out of it, may have more Active Points.
