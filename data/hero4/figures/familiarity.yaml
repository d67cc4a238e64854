name: Familiarity
page: 26
cost: 1
roll: 8
