name: Half of an odd Danger Sense roll
page: 48
rules: [danger-sense]
kind: two-readings
problem: >-
  Pinpointing a danger needs half the roll or less, and the Talent does not say how to round.
decision: >-
  Round the half up.
reason: >-
  The general rule rounds a half in the character's favor.
