name: Buying Characteristics
page: 15
times_past_maximum: 2
least_without_permission: 5
least: 1
most_figured_sold: 1
