name: The price of 1d20 with spread
rules: [dp-spread]
problem: An example prices 1d20 with +3 of spread at PR 14, but 10 plus three times 2 is 16.
decision: It costs PR 16, and still hits on 14 or less. The designer can use the example's price instead.
reason: The table is printed twice, with 10 both times. This example and the one for subsidiary damage fit a base cost
  of 8.
