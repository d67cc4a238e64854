name: An Explosion fades by Active Points
page: 94
kind: reading
ruling: explosion-classes
rule: explosion
summary: >-
  A Power that does no normal, killing or NND damage loses 5 Active Points a step, Advantages included, and so reaches
  further.
