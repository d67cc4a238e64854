name: Charging on part of a move
kind: house
source: Combat and You
rule: move-by
rules: [move-through]
book: >-
  A Move By or a Move Through takes the full Phase.
summary: >-
  A Move By or a Move Through may be made during a partial move, as a half Phase action.
changes:
  maneuvers/move-by.phase: 1/2
  maneuvers/move-through.phase: 1/2
