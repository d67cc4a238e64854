name: Rounding multiplied damage
page: 160
rules: [taking-damage, hit-locations]
kind: two-readings
problem: >-
  Locations, Vulnerability, Damage Reduction and some maneuvers leave fractions of STUN and BODY, and several can
  apply at once.
decision: >-
  Multiply together everything that comes before defenses, and round once. Do the same for everything after them.
  An exact half goes the target's way.
reason: >-
  The general rule rounds to the nearest number in the character's favor, and rounding once makes the order of the
  multipliers irrelevant.
