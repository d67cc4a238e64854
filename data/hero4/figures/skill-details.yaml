name: Details of the Skills
page: 21
climbing_inches: 1
climbing_cv_factor: 1/2
contortionist_dice: 1
most_overlapping_language_points: 3
oratory_dice: 1
oratory_dice_under_half: 2
ventriloquism_per_inch: -1
