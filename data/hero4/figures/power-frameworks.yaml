name: Power Frameworks
page: 112
least_reserve: 20
points_per_flexible_cost: 5
points_per_fixed_cost: 10
least_elemental_slots: 2
elemental_slot_times_base: 2
pool_points_per_control_cost: 2
pool_skill: {cost: 3, roll: 9, int_per_bonus: 5, cost_per_bonus: 2, active_points_per_penalty: 10}
