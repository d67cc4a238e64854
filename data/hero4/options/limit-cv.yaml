name: Most CV
kind: limit
order: 8
rule: combat-value
low: 0
high: 100
summary: OCV, DCV and ECV may be no higher, counting Powers but not Skill Levels or maneuvers.
