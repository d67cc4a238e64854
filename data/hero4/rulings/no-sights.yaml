name: Bracing without sights
page: 199
rules: [sights]
kind: silence
problem: >-
  A gun without sights may get only “+1 OCV” from a Brace, which otherwise gives no OCV.
decision: >-
  The Brace offsets 1 point of range penalty in place of 2.
reason: >-
  The passage means a smaller bonus and points to Brace, which works only against range.
