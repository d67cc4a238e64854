name: Affects Physical World
page: 62
aliases: [Affects Real World, Affects Solid World, Affects Solid, Affects Physical, APW]
kind: advantage
value: 2
fits:
  - excludes: ["power:desolidification"]
    says: Affects Physical World goes on each Power used while desolid, not on Desolidification.
