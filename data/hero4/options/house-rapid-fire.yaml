name: Rapid Fire
kind: house
source: Combat and You
rule: rapid-fire
rules: [autofire-attacks]
book: >-
  There is no such maneuver.
summary: >-
  Spend a full Phase at ½ DCV to make several ranged attacks, at one target or many. Declare the number first: every
  roll is at -2 OCV for each, the first included. After a miss the rest miss too.
