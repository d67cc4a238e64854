name: STR
aliases: [Strength]
page: 14
order: 1
cost: 1
base: 10
