name: EGO
page: 14
order: 6
cost: 2
base: 10
