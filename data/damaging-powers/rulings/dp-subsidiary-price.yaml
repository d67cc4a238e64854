name: The price of 1d20 with subsidiary damage
rules: [dp-subsidiary-damage]
problem: The text doubles the rating's cost, then prices 1d20 at PR 16. Its table lists 1d20 at PR 10.
decision: It costs PR 20. The designer can use the example's price instead, or one set by the GM.
reason: The table is printed twice, with 10 both times. This example and the one for spread fit a base cost of 8.
