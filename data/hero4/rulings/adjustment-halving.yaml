name: The order of halving
page: 54
rules: [adjustment-powers, transfer]
kind: two-readings
problem: >-
  The book does not say whether an effect on a defense is halved before or after Power Defense and the maximum, how an
  odd loss rounds, or what a Transfer out of a defense gains.
decision: >-
  Subtract Power Defense, halve, and then apply the maximum. Half a point goes the way of the character whose defense
  it is. A Transfer out of a defense gains the halved points, and they are not halved again. A Transfer into a defense
  counts the points taken against its maximum, and loses half a point for each that returns.
reason: >-
  Power Defense comes off the roll itself, and the maximum is stated in points added or transferred. The book's
  Transfer into a Force Field rounds the gain up and fades it at half speed.
