name: Any dimension costs 5
page: 79
kind: reading
ruling: mind-link-dimensions
rule: mind-link
summary: Reaching any dimension costs 5 points in all, as the summary lists it.
changes:
  powers/mind-link.parts.any-dimension.points: 5
  powers/mind-link.parts.any-dimension.ruling: reading-mind-link-dimensions
