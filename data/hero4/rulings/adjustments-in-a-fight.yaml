name: Several Adjustments on one target
page: 54
rules: [adjustment-powers]
kind: silence
problem: >-
  The book does not say whether separate hits fade separately, or when an Aid that has healed its maximum can heal
  again.
decision: >-
  The hits of one Power on one ability fade as one sum, and different Powers fade side by side. What Aid has healed
  counts against its maximum until the GM clears it. A Power left with less than its minimum cost does not work.
reason: >-
  The rate of fading is bought with each Power, and a maximum that reset by itself would limit nothing.
