name: Regeneration costs at least 20
page: 82
kind: reading
ruling: regeneration-minimum
rule: regeneration
summary: Its minimum cost is 20 points, as the summary says.
changes:
  powers/regeneration.minimum: 20
  powers/regeneration.grounds.minimum: reading-regeneration-minimum
  powers/regeneration.parts.body.ruling: null
