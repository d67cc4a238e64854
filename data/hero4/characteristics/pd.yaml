name: PD
aliases: [Physical Defense]
page: 14
order: 9
cost: 1
