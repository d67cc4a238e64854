name: ED
aliases: [Energy Defense]
page: 15
order: 10
cost: 1
