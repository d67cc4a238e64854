name: Landing partway through a Segment
page: 175
rules: [falling]
kind: silence
problem: >-
  The Falling Table gives velocity only for whole Segments, and most falls end between two rows.
decision: >-
  Use the full velocity of the Segment in which the fall ends.
reason: >-
  A falling body speeds up first and then moves, so it has that velocity all through the Segment.
