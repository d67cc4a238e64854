name: Further Blocks
kind: house
source: Combat and You
rule: block
rules: [martial-block, aborting]
book: >-
  Each further Block is harder, and costs nothing else.
summary: >-
  Once you try a second Block in a row, you cannot abort your next action.
changes:
  maneuvers/block.repeat_bars_abort: true
  maneuvers/martial-block.repeat_bars_abort: true
