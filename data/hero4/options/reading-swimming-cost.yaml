name: Swimming costs 2 points an inch
page: 143
kind: reading
ruling: swimming-cost
rule: combat-movement
rules: [swimming, movement-powers]
summary: Swimming costs 2 points an inch, and its heroic maximum is 4", as the combat chapter says.
changes:
  figures/movement.swimming.points_per_inch: 2
  figures/movement.swimming.heroic_maximum: 4
  powers/swimming.parts.inches.ruling: reading-swimming-cost
