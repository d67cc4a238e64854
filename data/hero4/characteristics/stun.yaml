name: STUN
page: 15
order: 14
cost: 1
