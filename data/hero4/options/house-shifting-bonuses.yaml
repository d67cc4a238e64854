name: Shifting bonuses
kind: house
source: Combat and You
rule: combat-levels
rules: [action-phases]
book: Levels move only as your Phase begins.
summary: Moving your levels is a Zero Phase action. Do it on your own Segment, or post-Segment 12. Being prone,
  Dazed or Stunned rules out the second.
