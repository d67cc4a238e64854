name: Doubling Clairsentience's range
page: 60
rules: [clairsentience]
kind: two-readings
problem: >-
  Range goes by the Power's total points, and 5 more points double it. The book does not say whether those 5 count in
  the total.
decision: The points spent on doubling count too. Find the range from all the Active Points, then double.
reason: >-
  The entry says total points and makes no exception.
