name: Dependence and Susceptibility
page: 120
active_points_per_die: 10
