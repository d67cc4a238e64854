name: Hipshot
kind: house
source: Combat and You
rule: hipshot
rules: [initiative]
book: >-
  There is no such maneuver.
summary: >-
  You may fire a weapon as if your DEX were 1 higher in the order of action, at -1 OCV.
