name: REC
aliases: [Recovery]
page: 15
order: 12
cost: 2
