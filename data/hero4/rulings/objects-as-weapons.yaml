name: The limit on an improvised weapon
page: 177
rules: [breaking-things]
kind: silence
problem: >-
  An object's DEF + BODY caps the damage that it can do, but no unit is given.
decision: >-
  The object's DEF + BODY is a number of normal dice, or of Damage Classes.
reason: >-
  Knockback into a wall caps the dice with the same sum (p. 166).
