name: Move Through does a Move By's damage
kind: reading
ruling: house-move-through-damage
rule: move-through
summary: >-
  A Move Through does half STR plus 1d6 per 5" of velocity, as a Move By does.
changes:
  maneuvers/move-through.damage.str_factor: 1/2
  maneuvers/move-through.damage.velocity_per_die: 5
  maneuvers/move-through.damage.velocity_ground: reading-house-move-through-damage
  maneuvers/move-through.house: true
