name: Power Limitations
page: 101
ablative_first_roll: 15
ablative_last_roll: 8
burnout_levels: 1
half_effect_value: -1
least_limited_value: -1/4
most_limited_value: -2
full_damage_inches: 4
classes_per_doubling: 2
active_points_per_skill_penalty: 10
side_effects:
  half: {least: 30, share: 1/2}
  full: {least: 60, share: 1}
variable_times: 2
visible_sense_groups: 3
visible_mental_sense_groups: 4
