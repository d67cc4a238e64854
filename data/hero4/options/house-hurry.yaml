name: Hurry
kind: house
source: Combat and You
rule: hurry
rules: [initiative]
book: >-
  There is no such maneuver.
summary: >-
  You may take any action as if your DEX were 1d6 higher in the order of action, at -2 OCV and -2 DCV.
