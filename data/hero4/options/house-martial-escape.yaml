name: Martial Escape
kind: house
source: Combat and You
rule: martial-escape
book: >-
  The time that it takes varies.
summary: >-
  A Martial Escape takes a half Phase.
changes:
  maneuvers/martial-escape.phase: 1/2
