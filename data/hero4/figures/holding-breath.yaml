name: Holding breath and drowning
page: 167
least_end: 1
least_speed: 2
body_per_phase: 1
