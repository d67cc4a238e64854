name: Rounding the size of an Area Effect
page: 91
rules: [area-effect, force-wall]
kind: two-readings
problem: >-
  Every example has points that divide evenly into inches.
decision: >-
  Round to the nearest inch or hex, a half going up, and then apply any doubling. An area is at least one hex.
  A Force Wall's width rounds in the same way.
reason: >-
  That is the game's general rule for fractions, in which a half favors the character.
