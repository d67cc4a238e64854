name: The wait after a change of SPD
page: 140
rules: [changing-speed]
kind: silence
problem: >-
  The character waits for a Phase at each SPD, but the book does not say whether the two must share a Segment,
  what becomes of the Phase in progress, or what happens when the Turn ends first.
decision: >-
  The Phase in progress is kept. The next is the first Phase of the new SPD that comes no earlier than the old
  SPD's next one. The end of the Turn ends any wait. A change forced on a character between Phases works the same way.
reason: >-
  It fits the book's example, anyone may change SPD after Segment 12 anyway, and the Turn's count of Phases always
  stays between the two SPDs.
