name: Boosting
dice_factor: 2
assumed_hit_points_per_pr: 1
