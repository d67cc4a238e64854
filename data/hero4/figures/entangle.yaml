name: Entangle
page: 67
defense_per_die: 1
points_per_defense: 10
brittle_body: 1
body_per_layer: 1
times_body_for_full_phase: 2
