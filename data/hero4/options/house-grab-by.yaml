name: Grab By
kind: house
source: Combat and You
rule: grab-by
rules: [grab]
book: >-
  There is no such maneuver.
summary: >-
  You may Grab at the end of a full move, at -3 OCV and -4 DCV.
