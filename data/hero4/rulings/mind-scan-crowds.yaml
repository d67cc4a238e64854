name: Crowds between two rows
page: 80
rules: [mind-scan]
kind: silence
problem: >-
  The table gives only powers of ten.
decision: >-
  Use the first row that holds the whole crowd, so 300 minds count as 1,000.
reason: >-
  It takes each row as the largest crowd that its penalty covers, so that only a lone mind is found with none.
