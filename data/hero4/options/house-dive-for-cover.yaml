name: Dive for Cover
kind: house
source: Combat and You
rule: dive-for-cover
book: >-
  You dive up to half your move, with no change to DCV, and need not abort.
summary: >-
  You dive up to 3 hexes whatever your move, with +1 to the roll for Breakfall or Acrobatics. It always aborts your
  next action. You land prone at ½ DCV, and cannot stand until you have an action again.
changes:
  maneuvers/dive-for-cover.house: true
  maneuvers/dive-for-cover.dcv_factor: 1/2
  figures/maneuver-details.longest_dive: 3
  figures/maneuver-details.dive_skill_bonus: 1
outdates:
  maneuvers/dive-for-cover.dcv: you land prone, at ½ DCV
