name: Killing Strike costs 5
page: 153
kind: reading
ruling: killing-strike-cost
rule: killing-strike
summary: It costs 5 points, as in the example under Martial Arts.
changes:
  maneuvers/killing-strike.cost: 5
  maneuvers/killing-strike.cost_ground: reading-killing-strike-cost
