name: Adjustment Powers
page: 53
points_per_fade: 5
defense_divisor: 2
