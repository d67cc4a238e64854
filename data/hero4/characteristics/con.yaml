name: CON
aliases: [Constitution]
page: 14
order: 3
cost: 2
base: 10
