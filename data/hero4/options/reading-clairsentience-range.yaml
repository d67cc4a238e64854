name: Doubling Clairsentience adds no points to its range
page: 60
kind: reading
ruling: clairsentience-range
rule: clairsentience
summary: The points spent on doubling the range are left out of the total that gives the range.
