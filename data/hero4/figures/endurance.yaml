name: Endurance
page: 168
active_points_per_end: 10
strength_per_end: {superheroic: 10, heroic: 5}
inches_per_end: 5
least_end: 1
plain_action_end: 1
end_per_stun_die: 2
reduced_end_divisor: 2
