name: Reading the Long Term Endurance table
page: 169
rules: [long-term-endurance]
kind: silence
problem: >-
  The text leaves out spending exactly half of REC, values between rows, and values past the last row.
decision: >-
  Use the highest row reached. Exactly half of REC reaches the first row.
reason: >-
  The table has a row for one half, and the book's example rounds down to a row.
