name: An owner counts only spent points
page: 43
kind: reading
ruling: owners-total
rule: followers
rules: [vehicles-and-bases]
summary: >-
  The owner's total is what they are built on: the points that they have spent, those for companions included.
