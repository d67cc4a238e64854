name: INT
aliases: [Intelligence]
page: 14
order: 5
cost: 1
base: 10
