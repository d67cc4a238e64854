name: Passing the damage cap
kind: house
source: Combat and You
rule: adding-damage#cap
book: Nothing raises an attack past twice its own Damage Classes.
summary: Free levels can drive damage past twice the weapon's, at the risk of breaking it. Bare-handed, you take whatever
  passes twice STR/5 yourself, less your PD.
