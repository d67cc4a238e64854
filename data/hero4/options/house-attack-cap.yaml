name: Cap on Sweep and Rapid Fire
kind: house
source: Combat and You
rule: sweep
rules: [rapid-fire]
book: >-
  A Sweep has no cap.
summary: >-
  A Sweep or Rapid Fire has at most twice your SPD in attacks.
changes:
  maneuvers/sweep.attacks_per_spd: 2
  maneuvers/rapid-fire.attacks_per_spd: 2
