name: Club Weapon
kind: house
source: Combat and You
rule: club-weapon
rules: [killing-damage]
book: >-
  There is no such maneuver.
summary: >-
  A killing weapon that has a flat or a butt may do normal damage of the same Damage Class, at no penalty.
