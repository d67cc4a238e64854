name: When a Combat Value is halved
page: 146
rules: [combat-modifiers, combat-value]
kind: two-readings
problem: >-
  The DCV checklist halves at its last step, but noncombat movement speaks of halving the base value. The OCV
  checklist names no place for halving.
decision: >-
  Every halving of DCV comes last. OCV is halved, or drops to 0, after levels, weapon and maneuver, and before other
  Combat Modifiers and range. Halving never improves a negative value.
reason: >-
  The checklist covers any halving of DCV. Halving OCV any later would shrink the penalties for cover and placed
  shots, and so reward fighting blind.
