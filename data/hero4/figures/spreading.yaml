name: Spreading
page: 151
ocv_per_die: 1
dice_per_hex: 1
