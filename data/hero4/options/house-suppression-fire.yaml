name: Suppression Fire
kind: house
source: Combat and You
rule: suppression-fire
book: >-
  Each one who enters is attacked at normal DCV, with a further penalty for each hex covered.
summary: >-
  Make one Attack Roll at -2 OCV, against the area. If it succeeds, everyone who enters before your next Phase is hit,
  with no more rolls.
changes:
  maneuvers/suppression-fire.house: true
  maneuvers/suppression-fire.at_hex: true
