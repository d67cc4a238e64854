name: PRE
aliases: [Presence]
page: 14
order: 7
cost: 1
base: 10
