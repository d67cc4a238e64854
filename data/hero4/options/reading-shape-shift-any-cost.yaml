name: Any shape costs 40
page: 83
kind: reading
ruling: shape-shift-any-cost
rule: shape-shift
summary: Any shape comes on top of a limited group, and costs 40 in all.
changes:
  powers/shape-shift.parts.shapes.grades.any.points: 30
  powers/shape-shift.parts.shapes.grades.any.ruling: reading-shape-shift-any-cost
