name: Animals that bend the rules
page: 196
rules: [animals]
kind: slip
problem: >-
  All three buy Armor under its minimum, as the bear does Density Increase. The bear and horse take Figured
  Characteristics from those size and mass Powers. The lion's hearing and smell bonus is half price, and its STR should
  bring its claws to only 3d6+1 before they are split.
decision: >-
  They stand as printed. Do not take them as models of costing.
reason: >-
  They are stock figures for the GM, and nobody pays for them line by line.
