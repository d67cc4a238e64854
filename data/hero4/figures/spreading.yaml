name: Spreading
page: 152
ocv_per_die: 1
dice_per_hex: 1
