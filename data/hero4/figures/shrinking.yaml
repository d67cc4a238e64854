name: Shrinking
page: 83
knockback: 3
mass_divisor: 8
dice_per_dcv: 1
