name: END for movement
kind: house
source: Combat and You
rule: endurance#costs
rules: [combat-movement, movement-powers]
book: Moving costs 1 END for every 5".
summary: A normal move costs 1 END, however far it goes.
changes:
  figures/endurance.most_movement_end: 1
outdates:
  figures/endurance.inches_per_end: at most 1 END for a move
