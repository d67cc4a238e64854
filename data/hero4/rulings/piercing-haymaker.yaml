name: A Haymaker with Armor Piercing STR
page: 159
rules: [adding-damage, haymaker]
kind: two-readings
problem: >-
  Armor Piercing STR gains less from bonus dice. A Haymaker multiplies STR, so its extra dice may or may not be a bonus.
decision: >-
  The extra dice are a bonus. Count the dice that multiplying gains, and keep one for each full 1½ of them.
reason: >-
  The same passage names the Haymaker as a source of bonus dice.
