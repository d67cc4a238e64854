name: Strength Table
page: 172
str_per_doubling: 5
least_to_stand: 0
