name: Knockback Resistance and damage
page: 166
rules: [resisting-knockback, knockback-damage]
kind: silence
problem: >-
  Mass is said to change the distance but not the damage. Nothing says this of Knockback Resistance itself, nor
  what happens when no distance is left.
decision: >-
  Knockback Resistance works as mass does. A target who still moves takes damage, and breaks walls, by the
  unreduced inches. At exactly 0 the target falls unhurt, and below 0 nothing happens.
reason: >-
  Growth and Density Increase are said to work just as Knockback Resistance does, and a target who does not move
  hits nothing.
