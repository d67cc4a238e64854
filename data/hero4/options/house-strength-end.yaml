name: END for STR
kind: house
source: Combat and You
rule: endurance#costs
rules: [strength]
book: STR costs 1 END per 5 points in a heroic game, and 1 per 10 in a superheroic one.
summary: STR costs 1 END for every 5 points used, at any power level. The GM may raise or lower that for a particular
  weapon.
changes:
  figures/endurance.strength_per_end.superheroic: 5
