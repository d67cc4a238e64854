name: Building weapons and armor
page: 204
points_per_ocv: 5
points_per_range_level: 3
bow_concentration: -1/2
points_per_shield_dcv: 5
shield_str_base: 3
shield_str_per_dcv: 5
def_per_doubled_mass: 2
chart_weight_times: 1
mass_factors: {none: 0, quarter: 1/4, half: 1/2, normal: 1, double: 2}
active_per_str: {half: 2, third: 3}
str_shifts: {ten-lower: -10, five-lower: -5, five-higher: 5}
