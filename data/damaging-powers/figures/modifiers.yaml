name: Modifiers
spread_cost: 2
spread_bonus: 1
accuracy_cost: 1
first_accuracy_inches: 60
first_range_penalty: -1
subsidiary_factor: 2
rolled_twice_levels: 2
