name: Focus
page: 105
active_points_per_defense: 5
least_defense: 3
fragile_defense: 1
ranged_ocv: -2
destroyed_at_times_defense: 2
