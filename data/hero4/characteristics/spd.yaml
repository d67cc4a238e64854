name: SPD
aliases: [Speed]
page: 15
order: 11
cost: 10
