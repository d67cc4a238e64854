name: Breakfall after Knockback
page: 166
rules: [knockback-damage, breakfall]
kind: two-readings
problem: >-
  The Knockback rules let Breakfall cancel a landing on the ground. The Skill's own entry forbids it against a wall
  or the ground.
decision: >-
  Breakfall works against the ground, and not against a wall or other obstacle.
reason: >-
  Otherwise the use against Knockback that the Skill itself describes could never apply.
