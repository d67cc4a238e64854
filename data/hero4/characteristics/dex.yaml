name: DEX
aliases: [Dexterity]
page: 14
order: 2
cost: 3
base: 10
