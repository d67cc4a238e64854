name: END
aliases: [Endurance]
page: 15
order: 13
cost: 1/2
