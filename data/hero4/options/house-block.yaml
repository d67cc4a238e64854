name: Blocking a weapon
kind: house
source: Combat and You
rule: block
rules: [martial-block]
book: >-
  Bare hands can Block a weapon, though a heroic GM may set a penalty.
summary: >-
  Only a weapon can Block a weapon. Catching one that has no edge is a Grab instead. The guide rolls
  the Block against the weapon, which we read as the attacker's OCV.
changes:
  maneuvers/block.weapon: against-weapons
  maneuvers/martial-block.weapon: against-weapons
