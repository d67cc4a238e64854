name: Martial Grab costs 4
page: 32
kind: reading
ruling: martial-grab-cost
rule: martial-grab
rules: [martial-maneuvers, martial-arts-styles]
summary: It costs 4 points, as the book prints in some places and the errata deny.
changes:
  maneuvers/martial-grab.cost: 4
  maneuvers/martial-grab.cost_ground: reading-martial-grab-cost
