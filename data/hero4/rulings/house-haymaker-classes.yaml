name: The house-rule Haymaker's 4 DC
source: Combat and You
rules: [haymaker]
kind: silence
problem: >-
  Combat and You does not say how they meet the cap on added damage, or attacks whose dice cost more.
decision: >-
  They are added last, beyond any cap. An NND or an Ego Attack gains 2d6. Normal Armor Piercing dice are thinned as
  the book thins bonus dice, and also gain 2d6.
reason: >-
  The guide grants them to any attack, and counts them in classes rather than dice.
