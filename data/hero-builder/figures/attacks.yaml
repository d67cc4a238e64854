name: Attacks
power_range_feet: 25
per_edge: 1
# The chapter stacks this many, and says nothing of more.
edges_given: 2
per_step_run: -2
stand_ready_die: 1d8
dual_wielding_die: 1d10
