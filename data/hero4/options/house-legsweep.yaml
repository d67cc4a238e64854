name: Legsweep
kind: house
source: Combat and You
rule: legsweep
rules: [martial-maneuvers]
book: >-
  There is no such maneuver.
summary: >-
  Legsweep is a martial maneuver: +2 OCV, -1 DCV, for STR + 1d6. The target falls if the blow does Knockdown.
