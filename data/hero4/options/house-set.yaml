name: Set
kind: house
source: Combat and You
rule: set
book: >-
  The bonus lasts while you track the target and can see it.
summary: >-
  Moving also loses the bonus for being Set, or Set and Braced.
changes:
  maneuvers/set.lost_by_moving: true
