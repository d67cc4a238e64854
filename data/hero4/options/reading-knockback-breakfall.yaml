name: No Breakfall against the ground
page: 166
kind: reading
ruling: knockback-breakfall
rule: knockback-damage
rules: [breakfall]
summary: >-
  A target who is knocked back takes the damage from the ground whatever their Breakfall. The Skill helps only one who
  is knocked down on the spot.
