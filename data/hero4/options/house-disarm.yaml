name: Disarm needs a weapon
kind: house
source: Combat and You
rule: disarm
rules: [martial-disarm]
book: >-
  Bare hands can Disarm, perhaps at a penalty.
summary: >-
  You must be armed to Disarm.
changes:
  maneuvers/disarm.weapon: needed
  maneuvers/martial-disarm.weapon: needed
