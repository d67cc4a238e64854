name: Mental Powers
page: 54
excess_per_penalty: 5
bonus_per_time_step: 1
bonus_per_level_raised: 2
limitation_bonus_least: 1
limitation_bonus_most: 3
