name: Movement
page: 142
half_move: 1/2
noncombat_multiple: 2
points_per_noncombat_doubling: 5
velocity_per_hex: 5
inches_per_str: 2
dcv_per_further_doubling: 2
casual_str_times: 1/2
base_running: 6
base_swimming: 2
running: {points_per_inch: 2, heroic_maximum: 10, age_40_maximum: 8, age_60_maximum: 6}
swimming: {points_per_inch: 1, heroic_maximum: 5, age_40_maximum: 4, age_60_maximum: 3}
