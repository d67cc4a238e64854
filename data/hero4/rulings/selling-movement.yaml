name: Selling back Running and Swimming
page: 15
rules: [base-movement]
kind: silence
problem: The rule for lowering Characteristics does not mention movement.
decision: An inch sells for what it costs, and does not count as a lowered Figured Characteristic.
reason: The book's stock characters sell Running at that price, and two of them sell SPD as well.
