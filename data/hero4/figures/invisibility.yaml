name: Invisibility
page: 74
fringe_inches: 1
visible_attack_ocv: -1
