name: Dodge
kind: house
source: Combat and You
rule: dodge
rules: [martial-dodge]
book: >-
  A Dodge takes a half Phase and rules out attacking.
summary: >-
  Dodging gives up every other action until your next Phase.
changes:
  maneuvers/dodge.bars_actions: true
  maneuvers/martial-dodge.bars_actions: true
