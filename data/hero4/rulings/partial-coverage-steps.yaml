name: Counting Partial Coverage
page: 187
rules: [partial-coverage]
kind: slip
problem: >-
  The book calls a 28-hex vault 8 rows smaller than a 500-hex base. The table makes it 6.
decision: >-
  Each area takes the first row that holds it, so that vault is worth -1½. Anything smaller than the first row counts as
  that row.
reason: >-
  The rule, and the book's other example, count rows of the table.
