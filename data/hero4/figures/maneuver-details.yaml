name: Details of the maneuvers
page: 152
least_mismatch_penalty: -1
most_mismatch_penalty: -3
disarm_flight_dice: 1/2
grabbed_dcv_factor: 1/2
grab_weapon_ocv: -2
least_inches_moved: 1
hexes_in_tight_circle: 5
covered_presence_dice: -3
dive_per_inch: -1
rolled_knockback_dice: -1
least_martial_points: 10
martial_weapon_group_cost: 1
