name: Sweep
kind: house
source: Combat and You
rule: sweep
book: >-
  It hits different targets, at -2 OCV for each after the first.
summary: >-
  Declare a number of hand-to-hand attacks, at one target or many. Every roll is at -2 OCV for each, the first
  included. After a miss the rest miss too, and you pay END for them all.
changes:
  maneuvers/sweep.house: true
  maneuvers/sweep.ocv: -2
  maneuvers/sweep.end_per_attack: true
outdates:
  maneuvers/sweep.ocv_per_extra_target: the first attack counts too
