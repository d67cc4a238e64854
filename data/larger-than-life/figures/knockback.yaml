name: Knockback
levels_below_attack: 1
assumed_unskilled_levels: 1
