name: Most Damage Classes
kind: limit
order: 5
rule: damage-classes
low: 0
high: 1000
summary: No attack may do more, counting STR, martial maneuvers and Advantages that change how damage is taken.
