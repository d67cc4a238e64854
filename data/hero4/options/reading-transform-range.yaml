name: Transform has no range
page: 89
kind: reading
ruling: transform-range
rule: transform
rules: [ranged]
summary: It needs the Ranged Advantage to work at a distance, as the entry for Ranged says.
changes:
  powers/transform.range: none
  powers/transform.grounds.range: reading-transform-range
