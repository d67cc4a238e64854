name: One penalty die or two
rules: [hb-dual-wielding]
problem: Each attack loses 1d10, but the example rolls a single d10, and calls the number needed on the 3d8 a total.
decision: Roll a d10 for each attack, and take it from that attack's total. The tool can share one die instead.
reason: >-
  The two attacks are rolled separately. The example's number fits the 3d8 alone, with the bonuses of the example
  before it.
