name: Charging with a weapon
kind: house
source: Combat and You
rule: move-by
rules: [move-through]
book: >-
  The attacker takes a share of the damage, armed or not.
summary: >-
  When you charge with a weapon, it takes your share of the damage. It breaks on taking 3 times its own full damage.
changes:
  maneuvers/move-by.damage.weapon_breaks_at: 3
  maneuvers/move-through.damage.weapon_breaks_at: 3
