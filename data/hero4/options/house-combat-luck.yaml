name: Combat Luck
kind: house
source: Combat and You
rule: combat-luck
rules: [talents]
book: There is no such Talent.
summary: 'A Talent that gives a heroic character in a superheroic game a little resistant PD and ED. The guide gives neither
  the amount nor the cost: ask your GM.'
