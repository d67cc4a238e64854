name: BODY
page: 14
order: 4
cost: 2
base: 10
