name: Several healing conditions at once
page: 167
rules: [recovering-body]
kind: silence
problem: >-
  Each condition halves or doubles healing, and nothing says how they combine or how long a month is.
decision: >-
  Multiply them all. A month is 30 days.
reason: >-
  They are separate causes, and the book's own figures divide a month into 30 days.
