name: No Blazing Away
kind: house
source: Combat and You
rule: blazing-away
mechanical: false
book: >-
  There is no such maneuver.
summary: >-
  Blazing Away, any number of shots that each hit only on a 3, is banned. Use Rapid Fire.
