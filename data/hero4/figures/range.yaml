name: Range Modifiers
page: 146
free_inches: 4
per_doubling: -2
per_half_step: -1
adjacent_inches: 1
