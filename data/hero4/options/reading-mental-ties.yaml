name: A Mental Power must beat EGO
page: 55
kind: reading
ruling: mental-ties
rule: mental-powers
rules: [mind-control, mental-illusions, mind-scan, telepathy]
summary: >-
  The first level of effect takes more than EGO, as its row in each table says. An equal total still reaches the
  higher levels.
changes:
  tables/mind-control-levels.rows.0.margin: 1
  tables/mental-illusions-levels.rows.0.margin: 1
  tables/telepathy-levels.rows.0.margin: 1
  tables/mind-scan-levels.rows.0.margin: 1
