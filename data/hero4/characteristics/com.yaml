name: COM
aliases: [Comeliness]
page: 14
order: 8
cost: 1/2
base: 10
